import type { VNode } from 'preact';
import { writeNote } from '../../table/notes.ts';
import type { NoteText } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';

interface Props {
  text: string;
  title?: string;
  topic?: NoteText['topic'];
}

/** Makes a world note in one tap. Once it is made, on any phone, the button leads to it. */
export function KeepAsNote({ text, title = '', topic = 'lore' }: Props): VNode {
  const { state, act, open } = useTable();
  const kept = Object.values(state.notes).find(({ value }) => !value.removed && value.text === text.trim());
  const note = { topic, title, text, removed: false };
  return (
    <Button
      small
      look="quiet"
      icon={kept ? 'check' : 'book'}
      onClick={() => (kept ? open(`note/${kept.id}`) : act(writeNote(note), t('Kept as a note in World.')))}
    >
      {kept ? t('Noted') : t('Note it')}
    </Button>
  );
}
