import * as v from 'valibot';
import { Merged, TableBrought, Undone } from '../log/directives.ts';
import { type EventRow, fromRow, type TableEvent } from '../log/event.ts';
import * as field from '../log/fields.ts';
import type { Action } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import { type BodyOf, defineKind, type Kind } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { NoticeDismissed } from '../log/notices.ts';
import { EndTimeSet } from './care/end-time.ts';
import { Paused, Resumed } from './care/pause.ts';
import { PronounsGiven } from './care/pronouns.ts';
import { TopicAdded, TopicRemoved } from './care/topics.ts';
import { dealtAgain } from './convention/dealt-again.ts';
import { conventionKinds } from './convention/events.ts';
import { endingKinds } from './ending/ending.ts';
import { FaceChosen } from './faces/choosing.ts';
import { NoteEdited, NoteWritten } from './notes.ts';
import { PictureSet, PictureShown } from './pictures/events.ts';
import { HouseRuleWritten } from './playtest/house-rules.ts';
import { PlaytestingSet, QuestionAnswered } from './playtest/poll.ts';
import { PhoneLeft, SeatAdded, SeatCarried, SeatRenamed, SeatTaken } from './seats.ts';
import { AttendanceMarked, GmChosen, markEnded, SessionEnded, SessionStarted } from './sessions.ts';
import { LineTold, SceneBegun } from './stage/beats.ts';
import { CharacterPlaced } from './stage/places.ts';
import { SecretRevealed } from './stage/revealing.ts';
import type { TableState } from './state.ts';
import { pageKinds } from './world/edits.ts';

export const TableMade = defineKind({
  type: 'table.make',
  label: say('kind.table.make'),
  schema: v.object({ name: field.name, game: field.name }),
  permanent: true,
  homeOnly: true,
  apply(state: TableState, { name, game }): void {
    state.name = name;
    state.game = game;
  },
});

export const TableRenamed = defineKind({
  type: 'table.rename',
  label: say('kind.table.rename'),
  schema: v.object({ name: field.name }),
  homeOnly: true,
  apply(state: TableState, { name }): void {
    state.name = name;
  },
});

export const makeTable =
  (name: string, game: string): Action<TableState> =>
  () => [TableMade.create({ name, game })];

export const renameTable =
  (name: string): Action<TableState> =>
  () => [TableRenamed.create({ name })];

/** A phone that has just joined needs this to know whose rules read the rest. */
export function gameOf(table: Id, rows: Iterable<EventRow>): string | null {
  for (const row of rows) {
    const event = fromRow(row);
    if (typeof event === 'string' || event.table !== table || !TableMade.is(event)) continue;
    if (v.is(TableMade.schema, event.body)) return event.body.game;
  }
  return null;
}

/** What is still being played over there is not being played here. */
function endBroughtSessions(
  state: TableState,
  brought: BodyOf<typeof TableBrought>,
  { id, table, time }: TableEvent,
): void {
  const { table: other, name, events } = brought;
  for (const session of Object.values(state.sessions)) {
    // One of a table that is brought in later can have begun before this.
    const isTheirs = session.table === other || (session.table !== table && events.includes(session.id));
    if (!isTheirs) continue;
    if (!session.ended) session.isCut = true;
    markEnded(session, time);
    session.from ??= name;
  }
  const sent = state.convention.sent[other];
  if (sent) sent.home = id;
}

/** Every game's ruleset starts with these. */
export const tableKinds: readonly Kind<TableState>[] = [
  TableMade,
  TableRenamed,
  SeatAdded,
  SeatCarried,
  SeatRenamed,
  SeatTaken,
  PhoneLeft,
  SessionStarted,
  AttendanceMarked,
  GmChosen,
  SessionEnded,
  ...endingKinds,
  ...[Paused, Resumed, TopicAdded, TopicRemoved, PronounsGiven, EndTimeSet],
  NoteWritten,
  NoteEdited,
  ...pageKinds,
  ...conventionKinds,
  FaceChosen,
  PictureSet,
  PictureShown,
  SceneBegun,
  LineTold,
  CharacterPlaced,
  SecretRevealed,
  HouseRuleWritten,
  PlaytestingSet,
  QuestionAnswered,
  NoticeDismissed,
  Undone,
  {
    ...TableBrought,
    apply: endBroughtSessions,
    mustStay: ({ table, events }: BodyOf<typeof TableBrought>, history) => dealtAgain(history, table, new Set(events)),
  },
  Merged,
];
