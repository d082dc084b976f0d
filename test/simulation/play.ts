import { bringIn } from '../../src/app/runtime/bring.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { EVENT_FORMAT } from '../../src/log/event.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { namesakes } from '../../src/table/bring.ts';
import { cardOf, welcome } from '../../src/table/card/card.ts';
import { writeNote } from '../../src/table/notes.ts';
import { NOTE_TOPICS } from '../../src/table/state.ts';
import { nextMove } from './moves.ts';
import { playPicture } from './pictures.ts';

/** The other table plays on, and then one of the two is brought into the other, or one of its cards comes. */
export function meetTable(here, there, roll) {
  for (let moves = roll(12); moves > 0; moves--) there.act(nextMove(there, roll));
  const rules = here.log.state.game === 'd0' ? d0 : fantasy;
  const card = roll(2) === 1 && cardOf(there.log, rules, Object.keys(there.log.state.characters)[roll(2) - 1]);
  if (card) return here.act(welcome(rules, card, here.actor.seat));
  const [to, from] = roll(5) === 1 ? [there, here] : [here, there];
  return bringIn(to, from, namesakes(Object.values(from.log.state.seats), Object.values(to.log.state.seats)));
}

/** Too long for one event on a relay. Returns whether it was written. */
export function writeLongNote({ table }, run) {
  const text = Array.from({ length: 1200 + run.roll(1800) }, run.newId).join(' ');
  return (
    table.log !== null && !isRefusal(table.act(writeNote({ topic: NOTE_TOPICS[0], title: '', text, removed: false })))
  );
}

/** One move on one phone. */
export function play(page, run) {
  const { table, phone } = page;
  const { log, engine } = table;
  if (!log) return;
  const chance = run.roll(150);
  if (chance === 1) {
    engine.replica.add([[run.newId(), [EVENT_FORMAT + 1, 'from a newer release']]]);
    run.note('event from a newer release', phone.name);
    return;
  }
  if (chance > 142) return playPicture(page, run);
  const latest = log.events.at(-1).time;
  const isMeeting = chance <= 3 && engine.actor.seat;
  const events = isMeeting ? meetTable(engine, run.elsewhere.engine, run.roll) : table.act(nextMove(engine, run.roll));
  if (isRefusal(events)) return;
  for (const { type, time, table: at } of events) {
    run.note(type, phone.name);
    run.expect(time > latest || at !== log.table, `${phone.name} put ${type} before an event that it had seen`);
  }
}
