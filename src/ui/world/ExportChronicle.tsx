import type { VNode } from 'preact';
import { narrate } from '../../table/chronicle.ts';
import { t } from '../../words/t.ts';
import { chaptersOf } from '../history/chapters.ts';
import { dayOf } from '../history/dates.ts';
import { useNarration } from '../history/use-narration.ts';
import { Button } from '../kit/Button.tsx';
import { gather } from '../kit/gather.ts';
import { saveFile } from '../kit/save-file.ts';
import { tableName } from '../kit/table-name.ts';
import { usePublish } from '../publish/use-publish.tsx';
import { tellWithoutPlayers } from '../publish/without-players.ts';
import { chronicleMarkdown } from './markdown.ts';

export function ExportChronicle(): VNode | null {
  const narration = useNarration();
  const { namesPlayers, toggle, publish, sheet } = usePublish();
  if (!narration) return null;
  const save = async (): Promise<void> => {
    const { log, tell } = narration;
    const lines = namesPlayers ? narration.lines : await gather(narrate(log, tellWithoutPlayers(tell)));
    const [title, chapters] = [tableName(log.state.name), chaptersOf(lines, log.state)];
    publish(
      (edit) => [edit(title), chronicleMarkdown(title, chapters, dayOf, edit)] as const,
      ([name, text]) => saveFile(t('{name} chronicle', { name }), 'md', text, 'text/markdown'),
    );
  };
  return (
    <>
      {toggle}
      <Button look="quiet" onClick={save}>
        {t('Export the chronicle as Markdown')}
      </Button>
      {sheet}
    </>
  );
}
