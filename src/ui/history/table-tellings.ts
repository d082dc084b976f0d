import { Merged, TableBrought } from '../../log/directives.ts';
import { NoticeDismissed } from '../../log/notices.ts';
import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { noteTitle } from '../../table/note-title.ts';
import { NoteEdited, NoteWritten } from '../../table/notes.ts';
import { HouseRuleWritten } from '../../table/playtest/house-rules.ts';
import { PlaytestingSet, QuestionAnswered } from '../../table/playtest/poll.ts';
import { PhoneLeft, SeatAdded, SeatRenamed, SeatTaken } from '../../table/seats.ts';
import { AttendanceMarked, GmChosen, SessionEnded, SessionStarted } from '../../table/sessions.ts';
import type { TableState } from '../../table/state.ts';
import { TableMade, TableRenamed } from '../../table/table.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { stageTellings } from '../stage/tellings.ts';

/** The sentences for what both games share. `runner` is the game's word for whoever runs it. */
export const tableTellings = (runner: string): Telling<TableState>[] => [
  minorTelling(TableMade, ({ name }) => t('The table “{name}” was started.', { name })),
  minorTelling(TableRenamed, ({ name }) => t('The table was renamed “{name}”.', { name })),
  telling(SeatAdded, ({ name }, _, { id, makes }) => (id === makes ? t('{name} joined the table.', { name }) : null)),
  minorTelling(SeatRenamed, ({ name }) => t('A seat was renamed {name}.', { name })),
  minorTelling(SeatTaken, ({ seat }, state: TableState) =>
    t('{name} sat down with a phone.', { name: seatName(state, seat) }),
  ),
  minorTelling(PhoneLeft, (_, state: TableState, { seat }) =>
    seat
      ? t('{name} removed the table from their phone.', { name: seatName(state, state.merged[seat] ?? seat) })
      : t('A phone with no seat removed the table.'),
  ),
  telling(SessionStarted, ({ gm, present }, state: TableState, { id, makes }) => {
    if (id !== makes) return null;
    const players = present.filter((seat) => seat !== gm).map((seat) => seatName(state, seat));
    const began = gm
      ? t('The session began, with {name} as {runner}.', { name: seatName(state, gm), runner })
      : t('The session began.');
    return players.length > 0
      ? `${began} ${t('{n, plural, one {{names} came to play.} other {{names} came to play.}}', { names: players, n: players.length })}`
      : began;
  }),
  telling(AttendanceMarked, ({ seat, present }, state: TableState) =>
    present
      ? t('{name} came to the session.', { name: seatName(state, seat) })
      : t('{name} left the session.', { name: seatName(state, seat) }),
  ),
  telling(GmChosen, ({ seat }, state: TableState) =>
    t('{name} took over as {runner}.', { name: seatName(state, seat), runner }),
  ),
  telling(SessionEnded, () => t('The session ended.')),
  telling(NoteWritten, (note, state: TableState, { seat }) =>
    t('{name} wrote the note “{title}”.', { name: seatName(state, seat), title: noteTitle(note) }),
  ),
  minorTelling(NoteEdited, ({ value }) =>
    value.removed
      ? t('The note “{title}” was removed.', { title: noteTitle(value) })
      : t('The note “{title}” was edited.', { title: noteTitle(value) }),
  ),
  ...stageTellings,
  telling(HouseRuleWritten, ({ add, drop }) =>
    !add
      ? t('A house rule was struck out: {rule}', { rule: drop })
      : drop
        ? t('A house rule was reworded: {rule}', { rule: add })
        : t('A house rule was written: {rule}', { rule: add }),
  ),
  minorTelling(PlaytestingSet, ({ on }) => (on ? t('Playtesting was turned on.') : t('Playtesting was turned off.'))),
  minorTelling(QuestionAnswered, () => t('One of the ending’s questions was answered.')),
  minorTelling(NoticeDismissed, () => t('A notice was dismissed.')),
  telling(TableBrought, ({ name }) => t('The table “{name}” was brought in.', { name })),
  minorTelling(Merged, ({ into }, state: TableState) => {
    const kept = state.merged[into] ?? into;
    if (state.seats[kept]) return t('Two seats became one: {name}.', { name: seatName(state, kept) });
    return state.sessions[kept] ? t('Two sessions became one.') : t('Two characters became one.');
  }),
];
