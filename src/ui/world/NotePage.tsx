import type { VNode } from 'preact';
import { useTable } from '../context/use-table.ts';
import { NoteEditor } from './NoteEditor.tsx';
import { PageScreen } from './PageScreen.tsx';

/** "note" writes a new one, "note/<id>" shows one, and "note/<id>/edit" edits it. */
export function NotePage({ args: [id, mode] }: { args: string[] }): VNode {
  const { state } = useTable();
  if (!id) return <NoteEditor key="new" />;
  const edits = mode === 'edit' && Object.hasOwn(state.notes, id);
  return edits ? <NoteEditor key={id} note={state.notes[id]} /> : <PageScreen key={id} id={id} />;
}
