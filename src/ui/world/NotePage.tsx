import type { VNode } from 'preact';
import { lazy } from '../kit/lazy.tsx';
import { PageScreen } from './PageScreen.tsx';

const NoteEditor = lazy(async () => (await import('./NoteEditor.tsx')).NoteEditor, 'extras');

/** "note" writes a new one, "note/<id>" shows one, and "note/<id>/edit" edits it. */
export function NotePage({ args: [id, mode] }: { args: string[] }): VNode {
  return id && mode !== 'edit' ? <PageScreen key={id} id={id} /> : <NoteEditor key={id} id={id} />;
}
