import type { VNode } from 'preact';
import type { Chapter } from '../../table/chronicle.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { dayOf } from '../history/dates.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { ExportChronicle } from './ExportChronicle.tsx';
import { Linked } from './Linked.tsx';
import { useAnnals } from './use-annals.ts';

/** How many lines are laid out unasked. Older chapters open with a tap. */
const OPEN_LINES = 150;

/** Every chapter, the newest on top, or `only` that of one session. */
export function Chronicle({ only }: { only?: string }): VNode {
  const annals = useAnnals();
  if (!annals) return <p class="soft">{t('Writing the chronicle…')}</p>;
  const { chapters } = annals;
  let above = 0;
  return (
    <>
      {chapters.toReversed().map((chapter) => {
        if (only && chapter.session !== only) return null;
        const open = above < OPEN_LINES;
        above += chapter.lines.length;
        return <ChapterCard key={chapter.id} chapter={chapter} openAtFirst={open} />;
      })}
      {!only && <ExportChronicle />}
    </>
  );
}

function ChapterCard({ chapter, openAtFirst }: { chapter: Chapter; openAtFirst: boolean }): VNode {
  const { state, open } = useTable();
  const { title, began, session, lines } = chapter;
  const [chosen, setChosen] = useWhileHere<boolean | null>(`chapter ${chapter.id}`, null);
  const isOpen = chosen ?? openAtFirst;
  return (
    <Panel>
      <details
        class="chapter"
        aria-label={title}
        open={isOpen}
        onToggle={({ currentTarget }) => currentTarget.open !== isOpen && setChosen(currentTarget.open)}
      >
        <summary>
          <h2>{title}</h2> <span class="soft">{dayOf(began)}</span>
        </summary>
        {isOpen && state.sessions[session ?? '']?.ended && (
          <Button small icon="book" onClick={() => open(`recap/${session}`)}>
            {t('Read it as a story')}
          </Button>
        )}
        {isOpen &&
          lines.map(({ id, text }) => (
            <p key={id}>
              <Linked id={id} text={text} session={session} faces />
            </p>
          ))}
      </details>
    </Panel>
  );
}
