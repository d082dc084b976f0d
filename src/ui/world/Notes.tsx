import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TOPIC_NAMES, worldMarkdown } from '../../table/chronicle-markdown.ts';
import { noteTitle } from '../../table/chronicle-story.ts';
import { NOTE_TOPICS, type Note } from '../../table/state.ts';
import { count } from '../../table/words.ts';
import { useTable } from '../at-table/use-table.ts';
import { finder, Search } from '../history/Search.tsx';
import { Button } from '../kit/Button.tsx';
import { Card, Empty } from '../kit/Card.tsx';
import { Toggle } from '../kit/choices.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Export } from './Export.tsx';

const PAGE = 40;
const byTitle = new Intl.Collator().compare;

export function Notes(): VNode {
  const { state } = useTable();
  const [query, setQuery] = useWhileHere('notes search', '');
  const [withRemoved, setWithRemoved] = useWhileHere('removed notes', false);
  const all = Object.values(state.notes);
  if (all.length === 0) {
    return (
      <Empty icon="book" title="Nothing is written down yet">
        <p>Whenever you make up a person, a place, a thing or a piece of lore, note it here, and a setting grows.</p>
      </Empty>
    );
  }

  const matches = finder(query);
  const removed = all.filter(({ value }) => value.removed).length;
  const found = all
    .filter(({ value }) => (withRemoved || !value.removed) && matches(`${value.title} ${value.text}`))
    .sort((a, b) => byTitle(noteTitle(a.value), noteTitle(b.value)));
  return (
    <>
      <Search label="Search the notes" query={query} onInput={setQuery} />
      {found.length === 0 && query && <p class="soft">No note has all of those words.</p>}
      {NOTE_TOPICS.map((topic) => (
        <Topic key={topic} title={TOPIC_NAMES[topic].many} notes={found.filter(({ value }) => value.topic === topic)} />
      ))}
      {removed > 0 && (
        <Toggle label={`Show ${count(removed, 'removed note')}`} checked={withRemoved} onChange={setWithRemoved} />
      )}
      <Export what="world" write={() => worldMarkdown(state)} />
    </>
  );
}

function Topic({ title, notes }: { title: string; notes: Note[] }): VNode | null {
  const { open } = useTable();
  const [limit, setLimit] = useState(PAGE);
  if (notes.length === 0) return null;
  const detail = ({ value, rivals }: Note): string => {
    if (value.removed) return 'Removed';
    return rivals.length > 0 ? 'Edited on two phones' : value.title && noteTitle({ ...value, title: '' });
  };
  return (
    <Card title={title}>
      <Rows>
        {notes.slice(0, limit).map((note) => (
          <Row
            key={note.id}
            title={noteTitle(note.value)}
            detail={detail(note)}
            faded={note.value.removed}
            onClick={() => open(`note/${note.id}`)}
          />
        ))}
      </Rows>
      {notes.length > limit && <Button onClick={() => setLimit(limit + 5 * PAGE)}>Show more</Button>}
    </Card>
  );
}
