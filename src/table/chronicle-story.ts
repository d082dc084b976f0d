import { Merged, TableBrought } from './directives.ts';
import { NoteEdited, NoteWritten } from './notes.ts';
import { NoticeDismissed } from './notices.ts';
import { HouseRuleWritten } from './playtest/house-rules.ts';
import { QuestionAnswered } from './playtest/poll.ts';
import { PhoneLeft, SeatAdded, SeatRenamed, SeatTaken } from './seats.ts';
import { AttendanceMarked, GmChosen, SessionEnded, SessionStarted } from './sessions.ts';
import { LineTold, SceneBegun, scenesOn } from './stage/beats.ts';
import { type NoteText, seatName, type TableState } from './state.ts';
import { minorTelling, type Telling, telling } from './story.ts';
import { TableMade, TableRenamed } from './table.ts';
import { listed, unturned } from './words.ts';

const TITLE_LENGTH = 60;

/** A note needs no title, and then goes by its first words. */
export function noteTitle({ title, text }: NoteText): string {
  const letters = [...(title || unturned(text.slice(0, 4 * TITLE_LENGTH)).replace(/\s+/g, ' '))];
  return title || letters.length <= TITLE_LENGTH ? letters.join('') : `${letters.slice(0, TITLE_LENGTH).join('')}…`;
}

/** The sentences for what both games share. `runner` is the game's word for whoever runs it. */
export const tableStory = (runner: string): Telling<TableState>[] => [
  minorTelling(TableMade, ({ name }) => `The table “${name}” was started.`),
  minorTelling(TableRenamed, ({ name }) => `The table was renamed “${name}”.`),
  telling(SeatAdded, ({ name }, _, { id, makes }) => (id === makes ? `${name} joined the table.` : null)),
  minorTelling(SeatRenamed, ({ name }) => `A seat was renamed ${name}.`),
  minorTelling(SeatTaken, ({ seat }, state: TableState) => `${seatName(state, seat)} sat down with a phone.`),
  minorTelling(PhoneLeft, (_, state: TableState, { seat }) =>
    seat
      ? `${seatName(state, state.merged[seat] ?? seat)} removed the table from their phone.`
      : 'A phone with no seat removed the table.',
  ),
  telling(SessionStarted, ({ gm, present }, state: TableState, { id, makes }) => {
    if (id !== makes) return null;
    const players = present.filter((seat) => seat !== gm).map((seat) => seatName(state, seat));
    const began = `The session began${gm ? `, with ${seatName(state, gm)} as ${runner}` : ''}.`;
    return players.length > 0 ? `${began} ${listed(players)} came to play.` : began;
  }),
  telling(
    AttendanceMarked,
    ({ seat, present }, state: TableState) => `${seatName(state, seat)} ${present ? 'came to' : 'left'} the session.`,
  ),
  telling(GmChosen, ({ seat }, state: TableState) => `${seatName(state, seat)} took over as ${runner}.`),
  telling(SessionEnded, () => 'The session ended.'),
  telling(
    NoteWritten,
    (note, state: TableState, { seat }) => `${seatName(state, seat)} wrote the note “${noteTitle(note)}”.`,
  ),
  minorTelling(
    NoteEdited,
    ({ value }) => `The note “${noteTitle(value)}” was ${value.removed ? 'removed' : 'edited'}.`,
  ),
  telling(SceneBegun, ({ session, name }, state: TableState, { id, table }) => {
    const scenes = scenesOn(state, session ?? table);
    return scenes.at(-1)?.id === id ? `Scene ${scenes.length}: ${name}` : null;
  }),
  telling(LineTold, ({ text }) => text),
  telling(HouseRuleWritten, ({ add, drop }) =>
    add ? `A house rule was ${drop ? 'reworded' : 'written'}: ${add}` : `A house rule was struck out: ${drop}`,
  ),
  minorTelling(QuestionAnswered, () => 'One of the ending’s questions was answered.'),
  minorTelling(NoticeDismissed, () => 'A notice was dismissed.'),
  telling(TableBrought, ({ name }) => `The table “${name}” was brought in.`),
  minorTelling(Merged, ({ into }, state: TableState) => {
    const kept = state.merged[into] ?? into;
    if (state.seats[kept]) return `Two seats became one: ${seatName(state, kept)}.`;
    return state.sessions[kept] ? 'Two sessions became one.' : 'Two characters became one.';
  }),
];
