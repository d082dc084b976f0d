import type { VNode } from 'preact';
import { newId } from '../../app/random.ts';
import { writeNote } from '../../table/notes.ts';
import type { NoteText } from '../../table/state.ts';
import { packNote } from '../../table/world/note-page.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { toast } from '../kit/toast.tsx';
import { usePrivatePages } from './use-private-pages.ts';

interface Props {
  text: string;
  title?: string;
  topic?: NoteText['topic'];
}

/** Makes a world note in one tap. Once it is made, on any phone, the button leads to it. */
export function KeepAsNote({ text, title = '', topic = 'lore' }: Props): VNode {
  const { state, act, open } = useTable();
  const { all, isDefault, keep, forget } = usePrivatePages();
  const note = { topic, title, text: text.trim(), removed: false };
  const kept =
    Object.values(state.notes).find(({ value }) => !value.removed && value.text === note.text) ??
    all.find(({ page }) => page.words === note.text)?.page;
  const write = (): unknown => {
    if (!isDefault) return act(writeNote(note), t('Kept as a public note in World.'));
    const pages = [packNote(newId(), note)];
    keep(pages);
    toast(t('Kept in World, on this phone only.'), { label: t('Undo'), run: () => forget(pages) });
  };
  return (
    <Button small look="quiet" icon={kept ? 'check' : 'book'} onClick={kept ? () => open(`note/${kept.id}`) : write}>
      {kept ? t('Noted') : t('Note it')}
    </Button>
  );
}
