import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, type Kind, need } from '../../log/kind.ts';
import { type Message, say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { firstVersion, revise } from '../../log/versions.ts';
import { NoteWritten } from '../notes.ts';
import { whileOpen } from '../sessions.ts';
import type { Note, TableState } from '../state.ts';
import { NextDateSet } from './next-session.ts';
import { type Ending, emptyEnding } from './state.ts';

export const endingOf = (state: TableState, session: Id | undefined): Ending =>
  state.endings[session ?? ''] ?? emptyEnding();

/** For events only: it makes the ending if there is none. */
function endingFor(state: TableState, session: Id): Ending {
  need(state.sessions[session]);
  state.endings[session] ??= emptyEnding();
  return state.endings[session];
}

const inSession = ({ session }: { session: Id }): Id => session;

function noteRival(state: TableState, event: Id, text: Message, page: string): void {
  notify(state, { key: `rival ${event}`, text, page });
}

export const EndingBegun = defineKind({
  type: 'ending.begin',
  label: say('kind.ending.begin'),
  schema: v.object({ session: field.id }),
  scope: inSession,
  effect: ({ session }) => `ending ${session}`,
  apply(state: TableState, { session }, { id }): void {
    const ending = endingFor(state, session);
    // Whoever finished one that was called off has this one still to do.
    if (!ending.begun) ending.finished = [];
    ending.begun ??= id;
  },
});

export const EpilogueWritten = defineKind({
  type: 'ending.epilogue',
  label: say('kind.ending.epilogue'),
  schema: v.object({ session: field.id, character: field.id, text: field.words, replaces: field.list(field.id) }),
  scope: inSession,
  apply(state: TableState, { session, character, text, replaces }, { id }): void {
    need(state.characters[character]);
    const { epilogues } = endingFor(state, session);
    const held = epilogues[character];
    if (!held) epilogues[character] = firstVersion(id, text);
    else if (revise(held, { version: id, value: text }, replaces))
      noteRival(state, id, say('notice.rival-epilogue'), `ending/${session}/epilogue/${character}`);
  },
});

export const FactGiven = defineKind({
  type: 'ending.fact',
  label: say('kind.ending.fact'),
  schema: v.object({ session: field.id, seat: field.id, note: field.id }),
  scope: inSession,
  apply(state: TableState, { session, seat, note }, { time }): void {
    need(state.notes[note]);
    endingFor(state, session).facts.push({ seat, note, time });
  },
});

export const EndingFinished = defineKind({
  type: 'ending.finish',
  label: say('kind.ending.finish'),
  schema: v.object({ session: field.id, seat: field.id }),
  scope: inSession,
  effect: ({ session, seat }) => `finish ${session} ${seat}`,
  apply(state: TableState, { session, seat }): void {
    const { finished } = endingFor(state, session);
    if (!finished.includes(seat)) finished.push(seat);
  },
});

export const RecapWritten = defineKind({
  type: 'ending.recap',
  label: say('kind.ending.recap'),
  schema: v.object({ session: field.id, text: field.prose(field.LIMITS.note), replaces: field.list(field.id) }),
  scope: inSession,
  apply(state: TableState, { session, text, replaces }, { id }): void {
    const ending = endingFor(state, session);
    if (!ending.recap) ending.recap = firstVersion(id, text);
    else if (revise(ending.recap, { version: id, value: text }, replaces))
      noteRival(state, id, say('notice.rival-recap'), `recap/${session}`);
  },
});

export const endingKinds: readonly Kind<TableState>[] = [
  EndingBegun,
  EpilogueWritten,
  FactGiven,
  EndingFinished,
  RecapWritten,
  NextDateSet,
];

/** A session's facts that still stand in the world. */
export const factsOf = (state: TableState, session: Id): { seat: Id; note: Note; time: number }[] =>
  endingOf(state, session).facts.flatMap(({ seat, note: id, time }) => {
    const note = state.notes[id];
    return note && !note.value.removed ? { seat, note, time } : [];
  });

export const beginEnding = (session: Id): Action<TableState> =>
  whileOpen(session, (state) => (endingOf(state, session).begun ? [] : [EndingBegun.create({ session })]));

export const writeEpilogue =
  (session: Id, character: Id, text: string, replaces: Id[]): Action<TableState> =>
  () => [EpilogueWritten.create({ session, character, text, replaces })];

export const giveFact =
  (session: Id, seat: Id, text: string): Action<TableState> =>
  (_, actor) => {
    if (text.trim() === '') return refuse('empty', say('ending.no-fact'));
    const note = actor.newId();
    return [
      NoteWritten.create({ topic: 'lore', title: '', text, removed: false }, note),
      FactGiven.create({ session, seat, note }),
    ];
  };

/** Only a table that is being led through the ending waits to hear this. */
export const finishEnding =
  (session: Id, seat: Id): Action<TableState> =>
  (state) => {
    const { begun, finished } = endingOf(state, session);
    return begun && !finished.includes(seat) ? [EndingFinished.create({ session, seat })] : [];
  };

export const writeRecap =
  (session: Id, text: string, replaces: Id[]): Action<TableState> =>
  () => [RecapWritten.create({ session, text, replaces })];
