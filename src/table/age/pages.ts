// Pages that come from an earlier table, whose log stays behind. Their stories are read from this event, in lives.ts.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { firstVersion } from '../../log/versions.ts';
import { NOTE_TOPICS, type TableState } from '../state.ts';

const line = field.prose(field.LIMITS.note);
const lines = v.array(line);
const when = v.object({ id: field.id, number: v.number(), from: v.optional(line) });

const page = v.object({
  id: field.id,
  topic: v.picklist(NOTE_TOPICS),
  form: v.picklist(['character', 'note', 'jotting']),
  name: line,
  aliases: lines,
  words: line,
  part: line,
  aim: line,
  traits: lines,
  players: lines,
  sessions: v.array(when),
  met: v.array(field.id),
  story: v.array(
    v.object({
      id: field.id,
      kind: v.picklist(['accepted', 'refused', 'auction', 'sacrificed', 'spared', 'trait', 'mark', 'epilogue']),
      when: v.optional(when),
      words: line,
      was: v.optional(line),
      names: v.optional(lines),
      other: v.optional(field.id),
    }),
  ),
});

/** A page that is here already is left alone, as when a table comes home to the world that sent it out. */
export const PagesCarried = defineKind({
  type: 'page.carry',
  label: say('kind.page.carry'),
  schema: v.object({
    from: field.name,
    /** `version` is that of its words, which later edits name. */
    pages: field.list(v.object({ page, version: field.id, emblem: line, colour: line, unlinked: v.array(field.id) })),
  }),
  permanent: true,
  apply(state: TableState, { pages }): void {
    for (const { page, version, emblem, colour, unlinked } of pages) {
      const { id, form, topic, name, words: text } = page;
      if (state.faces[id] || state.notes[id]) continue;
      const isNote = form !== 'character';
      state.pages[id] = {
        words: isNote || !text ? null : firstVersion(version, text),
        names: [],
        unlinked: [...unlinked],
      };
      const note = { topic, title: form === 'note' ? name : '', text, removed: false };
      if (isNote) state.notes[id] = { id, author: null, ...firstVersion(version, note) };
      else state.faces[id] = { words: [name], emblem, colour };
    }
  },
});
