import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Chapter, chaptersOf } from '../../table/chronicle.ts';
import { chronicleMarkdown } from '../../table/chronicle-markdown.ts';
import { useTable } from '../at-table/use-table.ts';
import { useMentions } from '../faces/use-mentions.tsx';
import { dayOf } from '../history/dates.ts';
import { finder, Search } from '../history/Search.tsx';
import { useStory } from '../history/use-story.ts';
import { Card } from '../kit/Card.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Export } from './Export.tsx';

/** How many lines are laid out unasked. Older chapters open with a tap. */
const OPEN_LINES = 150;

export function Chronicle(): VNode {
  const { state } = useTable();
  const story = useStory();
  const [query, setQuery] = useWhileHere('chronicle search', '');
  const chapters = useMemo(() => story && chaptersOf(story.lines, story.log.state), [story]);
  const found = useMemo(() => {
    const matches = finder(query);
    return (chapters ?? [])
      .map((chapter) => ({ ...chapter, lines: chapter.lines.filter(({ text }) => matches(text)) }))
      .filter(({ lines }) => lines.length > 0)
      .reverse();
  }, [chapters, query]);
  if (!chapters) return <p class="soft">Writing the chronicle…</p>;

  let above = 0;
  return (
    <>
      <Search label="Search the chronicle" query={query} onInput={setQuery} />
      {found.length === 0 && <p class="soft">No line has all of those words.</p>}
      {found.map((chapter) => {
        const open = above < OPEN_LINES;
        above += chapter.lines.length;
        return <ChapterCard key={chapter.id} chapter={chapter} openAtFirst={open} />;
      })}
      <Export what="chronicle" write={() => chronicleMarkdown(state.name, chapters, dayOf)} />
    </>
  );
}

function ChapterCard({ chapter, openAtFirst }: { chapter: Chapter; openAtFirst: boolean }): VNode {
  const [chosen, setChosen] = useState<boolean | null>(null);
  const open = chosen ?? openAtFirst;
  return (
    <Card>
      <details
        class="chapter"
        aria-label={chapter.title}
        open={open}
        onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(currentTarget.open)}
      >
        <summary>
          <h2>{chapter.title}</h2> <span class="soft">{dayOf(chapter.began)}</span>
        </summary>
        {open && <Lines chapter={chapter} />}
      </details>
    </Card>
  );
}

function Lines({ chapter }: { chapter: Chapter }): VNode {
  const withFaces = useMentions();
  return (
    <>
      {chapter.lines.map(({ id, text }) => (
        <p key={id}>{withFaces(text)}</p>
      ))}
    </>
  );
}
