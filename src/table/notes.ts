import * as v from 'valibot';
import * as field from '../log/fields.ts';
import { type Action, refuse } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import { defineKind, need } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { notify } from '../log/notices.ts';
import { unturned } from '../log/text.ts';
import { firstVersion, revise } from '../log/versions.ts';
import { stageAt } from './sessions.ts';
import { NOTE_TOPICS, type NoteText, type TableState } from './state.ts';

const noteText = v.object({
  topic: v.picklist(NOTE_TOPICS),
  title: field.text(field.LIMITS.name),
  text: field.prose(field.LIMITS.note),
  removed: v.boolean(),
});

export const NoteWritten = defineKind({
  type: 'note.write',
  label: say('kind.note.write'),
  schema: noteText,
  apply(state: TableState, value, event): void {
    const { id, seat } = event;
    state.notes[id] = {
      id,
      author: seat,
      stage: stageAt(state, event),
      titles: [value.title],
      ...firstVersion(id, value),
    };
  },
});

export const NoteEdited = defineKind({
  type: 'note.edit',
  label: say('kind.note.edit'),
  schema: v.object({ note: field.id, value: noteText, replaces: field.list(field.id) }),
  scope: ({ note }) => note,
  apply(state: TableState, { note, value, replaces }, { id }): void {
    const held = need(state.notes[note]);
    if (!held.titles.includes(value.title)) held.titles.push(value.title);
    if (!revise(held, { version: id, value }, replaces)) return;
    notify(state, {
      key: `rival ${id}`,
      text: say('notice.noteRival', { title: value.title || unturned(value.text.slice(0, 40)) }),
      page: `note/${note}`,
    });
  },
});

const EMPTY = refuse('empty', say('note.empty'));
const isEmpty = ({ title, text }: NoteText): boolean => (title + text).trim() === '';

export const writeNote =
  (value: NoteText): Action<TableState> =>
  () =>
    isEmpty(value) ? EMPTY : [NoteWritten.create(value)];

/** `replaces` is what the editor showed when it opened (`versionsOf`), so an edit that arrived meanwhile is kept. */
export const editNote =
  (note: Id, value: NoteText, replaces: Id[]): Action<TableState> =>
  () =>
    isEmpty(value) ? EMPTY : [NoteEdited.create({ note, value, replaces })];
