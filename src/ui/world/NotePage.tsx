import type { VNode } from 'preact';
import { TOPIC_NAMES } from '../../table/chronicle-markdown.ts';
import { editNote } from '../../table/notes.ts';
import { type NoteText, seatName } from '../../table/state.ts';
import { versionsOf } from '../../table/versions.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card, Empty } from '../kit/Card.tsx';
import { Screen } from '../kit/Screen.tsx';
import { NoteEditor } from './NoteEditor.tsx';

/** "note" writes a new one, "note/<id>" shows one, and "note/<id>/edit" edits it. */
export function NotePage({ args: [id, mode] }: { args: string[] }): VNode {
  const { state, act, open } = useTable();
  if (!id) return <NoteEditor key="new" />;
  const note = Object.hasOwn(state.notes, id) ? state.notes[id] : undefined;
  if (!note) {
    return (
      <Screen title="Note" back>
        <Empty title="This note is not here">
          <p>It was undone, or it has not reached this phone yet.</p>
        </Empty>
      </Screen>
    );
  }
  if (mode === 'edit') return <NoteEditor key={id} note={note} />;

  const { value, rivals } = note;
  const setRemoved = (removed: boolean): unknown =>
    act(editNote(id, { ...value, removed }, [note.version]), removed ? 'The note is removed.' : 'The note is back.');
  const dock = (
    <div class="pair">
      <Button onClick={() => setRemoved(!value.removed)}>{value.removed ? 'Restore' : 'Remove'}</Button>
      <Button look="primary" icon="edit" onClick={() => open(`note/${id}/edit`)}>
        Edit
      </Button>
    </div>
  );
  return (
    <Screen title="Note" back dock={dock}>
      <Card>
        <Words value={value} />
        <p class="soft">Begun by {seatName(state, note.author)}</p>
      </Card>
      {rivals.map((rival) => (
        <Card key={rival.version} title="The other edit" tone="brass">
          <p class="soft">Made on another phone while the two were apart.</p>
          <Words value={rival.value} />
          <div class="pair">
            <Button
              onClick={() => act(editNote(id, value, [note.version, rival.version]), 'The other edit is let go.')}
            >
              Let it go
            </Button>
            <Button
              look="brass"
              onClick={() => act(editNote(id, rival.value, versionsOf(note)), 'The other edit is restored.')}
            >
              Restore this one
            </Button>
          </div>
        </Card>
      ))}
    </Screen>
  );
}

function Words({ value: { topic, title, text, removed } }: { value: NoteText }): VNode {
  return (
    <>
      <p class="soft">
        {TOPIC_NAMES[topic].one}
        {removed && ' · Removed'}
      </p>
      {title && <h2 dir="auto">{title}</h2>}
      <p class="written" dir="auto">
        {text}
      </p>
    </>
  );
}
