import type { Id } from '../../log/ids.ts';
import { noteTitle } from '../note-title.ts';
import type { PackedPage } from '../snapshot/snapshot.ts';
import type { NoteText } from '../state.ts';

/** A page that no table has yet. Nor then does it have the picture, so that comes along, in base64url. */
export type LoosePage = PackedPage & { jpeg?: string };

/** A note that is not in any table yet. */
export const packNote = (id: Id, note: NoteText, aliases: string[] = []): PackedPage => ({
  page: {
    ...{ id, topic: note.topic, form: note.title ? 'note' : 'jotting', name: noteTitle(note), words: note.text },
    ...{ aliases, part: '', aim: '', traits: [], players: [], sessions: [], met: [], story: [] },
  },
  ...{ version: id, emblem: '', colour: '', unlinked: [] },
});
