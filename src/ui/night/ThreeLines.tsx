import type { VNode } from 'preact';
import { previousSession } from '../../table/ending/recap.ts';
import { storyOf } from '../../table/story/story.ts';
import { t } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { catchUpOf, cliffhangerOf } from '../story/highlights.ts';
import { Entries } from './Entries.tsx';

/** For a latecomer to a session, or a newcomer to a world. It needs no seat, and is nothing if nothing has happened. */
export function ThreeLines(): VNode | null {
  const { state, game, session } = useTable();
  const entries = catchUpOf(state, game.rules, session?.id);
  if (entries.length === 0) return null;
  return (
    <Panel title={t('The story so far')} quiet>
      <Entries entries={entries} />
    </Panel>
  );
}

/** Where the last session left off, to read aloud as the next begins. */
export function Cliffhanger(): VNode | null {
  const { state, game, session, open } = useTable();
  const last = previousSession(state, session?.id);
  const entries = last ? cliffhangerOf(state, game.rules, storyOf(state, game.rules, last.id, wording)) : [];
  if (!last || entries.length === 0) return null;
  return (
    <section class="card framed previously" aria-label={t('Previously')}>
      <h2 class="centred">{t('Previously')}</h2>
      <Entries entries={entries} />
      <Button look="quiet" small onClick={() => open(`recap/${last.id}`)}>
        {t('The whole story')}
      </Button>
    </section>
  );
}
