import { titleConflict } from '../../src/games/fantasy/conflict/members.ts';
import { drawOracle } from '../../src/games/fantasy/opening/drawing.ts';
import { beginPlay, writeSituation } from '../../src/games/fantasy/opening/opening.ts';
import { bringBack } from '../../src/games/fantasy/opening/returning.ts';
import { leaveRole, takeRole } from '../../src/games/fantasy/opening/roles.ts';
import { dismiss } from '../../src/log/notices.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { entryAt } from '../../src/oracle/entry.ts';
import { shareTables, weigh } from '../../src/oracle/mix.ts';
import { playTwist } from '../../src/oracle/twist.ts';
import { setEndTime } from '../../src/table/care/end-time.ts';
import { pause, pausesIn, resume } from '../../src/table/care/pause.ts';
import { givePronouns } from '../../src/table/care/pronouns.ts';
import { addTopic, removeTopic } from '../../src/table/care/topics.ts';
import { beginEnding, finishEnding, giveFact, writeEpilogue, writeRecap } from '../../src/table/ending/ending.ts';
import { setNextDate } from '../../src/table/ending/next-session.ts';
import { chooseFace } from '../../src/table/faces/choosing.ts';
import { editNote, writeNote } from '../../src/table/notes.ts';
import { writeHouseRule } from '../../src/table/playtest/house-rules.ts';
import { answerQuestion, setPlaytesting } from '../../src/table/playtest/poll.ts';
import { addSeat, leaveTable, merge, renameSeat, takeNewSeat, takeSeat } from '../../src/table/seats.ts';
import { chooseGm, endSession, markPresent, sessionOf, startSession } from '../../src/table/sessions.ts';
import { beginScene, tellLine } from '../../src/table/stage/beats.ts';
import { renameTable } from '../../src/table/table.ts';
import { addPages } from '../../src/table/world/adding.ts';
import { addWords, chooseLinking, dismissLink, namePage } from '../../src/table/world/edits.ts';
import { packNote } from '../../src/table/world/note-page.ts';
import { randomD0Action } from '../d0/random-play.ts';
import { randomMove } from '../fantasy/moves.ts';
import { scenarioMove } from '../scenario/moves.ts';

const rows = Array.from({ length: 6 }, (_, at) => ({ weight: 1, text: `Omen ${at}`, characters: [`figure ${at}`] }));
const deck = { id: 'deck:omens', name: 'Omens', rows };

/** What someone at a table of either game might try next, from their game's moves or those that both share. */
export function nextMove({ log, actor: { seat } }, roll) {
  const { state } = log;
  const pick = (items) => items[roll(items.length || 1) - 1];
  const seats = Object.keys(state.seats);
  if (!seat) return seats.length > 0 && roll(4) === 1 ? takeSeat(pick(seats)) : takeNewSeat(`Player ${roll(9)}`);
  const session = sessionOf(state, seat)?.id;
  if (!session) return startSession(seat, seats);
  const chance = roll(16);
  if (chance === 1) return undo(pick(log.standing.slice(-10)).id);
  if (chance > 3) return state.game === 'd0' ? randomD0Action(state, roll) : randomMove(state, seat, roll);

  const text = { topic: 'lore', title: `Rumour ${roll(9)}`, text: `Said by ${roll(99)} — “né” 🎲`, removed: false };
  const note = pick(Object.values(state.notes));
  const character = pick(Object.keys(state.characters)) ?? seat;
  const opening = [
    drawOracle(session, { sources: [{ table: deck, weight: 1 }], tables: [deck] }),
    writeSituation(session, text.text, []),
    beginPlay(session),
    bringBack(session),
    takeRole(session, seat, character),
    leaveRole(session, character),
    titleConflict(pick(Object.keys(state.conflicts ?? {})) ?? seat, text.title),
  ];
  return pick([
    writeNote(text),
    pick([
      addWords(character, text.text, []),
      namePage(note?.id ?? character, text.title, roll(3) > 1),
      dismissLink(character, note?.id ?? session),
      chooseLinking(character, text.title, roll(2) > 1),
      (state, actor, log) => addPages([packNote(actor.newId(), text)])(state, actor, log),
    ]),
    pick([beginScene(text.title), tellLine(text.text), playTwist(entryAt(deck, roll(6) - 1, [], roll))]),
    scenarioMove(state, session, seat, roll),
    scenarioMove(state, session, seat, roll),
    chooseFace(character, pick([{ emblem: pick(['owl', 'rocket']) }, { colour: pick(['teal', 'plum']) }])),
    note ? editNote(note.id, text, versionsOf(note)) : writeNote(text),
    dismiss(pick(Object.keys(state.notices)) ?? 'nothing'),
    pick([addSeat(`Guest ${roll(9)}`), renameSeat(pick(seats), `Player ${roll(9)}`), merge(pick(seats), pick(seats))]),
    pick([
      leaveTable(),
      markPresent(session, pick(seats), roll(2) === 1),
      chooseGm(session, pick(seats)),
      endSession(session),
    ]),
    pick([
      renameTable(text.title),
      setPlaytesting(!state.isPlaytesting),
      writeHouseRule(text.title, pick(['', ...state.houseRules])),
      weigh(deck.id, roll(3)),
      shareTables([{ ...deck, id: log.table, name: text.title }]),
    ]),
    pick([
      beginEnding(session),
      answerQuestion(session, roll(2) - 1, 'again', roll(3) - 1),
      writeEpilogue(session, character, text.text, []),
      giveFact(session, seat, text.text),
      finishEnding(session, seat),
      writeRecap(session, text.text, []),
      setNextDate(pick([null, 4e12 + roll(1e9)])),
    ]),
    pick([
      pause(session),
      resume(pausesIn(state, session)),
      addTopic({ text: text.title, limit: pick(['out', 'offstage']) }),
      removeTopic(text.title),
      givePronouns(pick([seat, character]), pick(['she/her', 'they/them', ''])),
      setEndTime(session, pick([null, roll(1e9)])),
    ]),
    ...(state.game === 'fantasy' ? [pick(opening), pick(opening), pick(opening)] : []),
  ]);
}
