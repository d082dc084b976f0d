import * as v from 'valibot';
import { PagesCarried } from './age/pages.ts';
import { EndTimeSet } from './care/end-time.ts';
import { Paused, Resumed } from './care/pause.ts';
import { PronounsGiven } from './care/pronouns.ts';
import { TopicAdded, TopicRemoved } from './care/topics.ts';
import { conventionKinds } from './convention/events.ts';
import { Merged, TableBrought, Undone } from './directives.ts';
import { endingKinds } from './ending/ending.ts';
import { type EventRow, fromRow } from './event.ts';
import { FaceChosen } from './faces/choosing.ts';
import * as field from './fields.ts';
import type { Action } from './gate.ts';
import type { Id } from './ids.ts';
import { defineKind, type Kind } from './kind.ts';
import { NoteEdited, NoteWritten } from './notes.ts';
import { NoticeDismissed } from './notices.ts';
import { HouseRuleWritten } from './playtest/house-rules.ts';
import { QuestionAnswered } from './playtest/poll.ts';
import { say } from './said.ts';
import { PhoneLeft, SeatAdded, SeatRenamed, SeatTaken } from './seats.ts';
import { AttendanceMarked, GmChosen, SessionEnded, SessionStarted } from './sessions.ts';
import { LineTold, SceneBegun } from './stage/beats.ts';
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
  () => [TableMade.draft({ name, game })];

export const renameTable =
  (name: string): Action<TableState> =>
  () => [TableRenamed.draft({ name })];

/** A phone that has just joined needs this to know whose rules read the rest. */
export function gameOf(table: Id, rows: Iterable<EventRow>): string | null {
  for (const row of rows) {
    const event = fromRow(row);
    if (typeof event === 'string' || event.table !== table || !TableMade.is(event)) continue;
    if (v.is(TableMade.schema, event.body)) return event.body.game;
  }
  return null;
}

/** Every game's ruleset starts with these. */
export const tableKinds: readonly Kind<TableState>[] = [
  TableMade,
  TableRenamed,
  SeatAdded,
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
  PagesCarried,
  ...conventionKinds,
  FaceChosen,
  SceneBegun,
  LineTold,
  HouseRuleWritten,
  QuestionAnswered,
  NoticeDismissed,
  Undone,
  TableBrought,
  Merged,
];
