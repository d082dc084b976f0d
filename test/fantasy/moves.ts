import { answer, nameLoser } from '../../src/games/fantasy/conflict/answers.ts';
import { closeConflict, recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { correctDie, enterDie, rollTheRest } from '../../src/games/fantasy/conflict/dice.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { sayDone } from '../../src/games/fantasy/conflict/done.ts';
import { joinConflict, openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { addOpponent, claim } from '../../src/games/fantasy/conflict/offers.ts';
import { andRoll } from '../../src/games/fantasy/conflict/rolling.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { unfinishedClaims } from '../../src/games/fantasy/conflict/tally.ts';
import { keepOneConflict, twinConflicts } from '../../src/games/fantasy/conflict/twins.ts';
import { adjustHarm } from '../../src/games/fantasy/harm.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { setBonus, setListRules } from '../../src/games/fantasy/house.ts';
import { addEntry, crossEntry, moveEntry, restoreEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { setOptions } from '../../src/games/fantasy/options.ts';
import { CONDITIONS } from '../../src/games/fantasy/rules/listing.ts';
import { makeSheet, retireSheet } from '../../src/games/fantasy/sheets.ts';
import { conflictsIn } from '../../src/games/fantasy/state.ts';
import { addTrait, editTrait } from '../../src/games/fantasy/traits.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { handOver, writeOnSheet } from '../../src/table/character/events.ts';
import { merge } from '../../src/table/seats.ts';
import { endSession, sessionOf, startSession } from '../../src/table/sessions.ts';
import { reopen } from './support.ts';

/** Something that a player might try next, legal or not. */
export function randomMove(state, seat, roll) {
  const pick = (items) => items[roll(items.length || 1) - 1];
  const session = sessionOf(state, seat)?.id;
  if (!session) return startSession(seat, Object.keys(state.seats));
  const sheets = Object.values(state.characters);
  const traits = [
    { name: 'bold', value: roll(6) },
    { name: 'sly', value: roll(6) },
  ];
  const make = makeSheet({ name: `Hero ${roll(99)}`, traits }, seat);
  if (sheets.length < 2) return make;

  const [sheet, other] = [pick(sheets), pick(sheets)];
  const trait = pick(sheet.traits);
  const text = { name: pick(['bold', 'sworn']), value: roll(6), removed: roll(6) === 1 };
  const entry = pick(state.list)?.id ?? sheet.id;
  const open = openConflict(
    session,
    [sheet, other].map(({ id }, side) => ({ character: id, side })),
  );
  const twins = twinConflicts(state, session);
  if (twins && roll(3) === 1)
    return keepOneConflict(
      ...pick([
        [twins.earlier, twins.later],
        [twins.later, twins.earlier],
      ]),
    );
  if (roll(5) === 1) {
    return pick([
      make,
      addTrait(sheet.id, text.name, text.value),
      trait ? editTrait(sheet.id, trait.id, text, versionsOf(trait)) : make,
      pick(['name', 'aim'].map((part) => writeOnSheet(sheet.id, part, text.name, versionsOf(sheet[part])))),
      pick([handOver(sheet.id, seat), leaveToWorld(sheet.id, roll(3) > 1), adopt(session, seat, entry)]),
      retireSheet(sheet.id, roll(3) === 1),
      adjustHarm(session, sheet.id, pick([-1, 1])),
      pick([
        setOptions({ condition: pick(CONDITIONS), rounding: pick(['up', 'down']) }),
        setBonus('flair', roll(3) - 1),
        setListRules({ top: roll(4), returning: pick(['all', 'half', 1]) }),
      ]),
      pick([addEntry(sheet.id), crossEntry(entry), restoreEntry(entry), moveEntry(entry, pick(['up', 'down']))]),
      pick([endSession(session), merge(sheet.id, other.id), open]),
    ]);
  }

  const conflict = pick(conflictsIn(state, session).slice(-2));
  if (!conflict?.members.length) return open;
  const { id, members, outcome } = conflict;
  const [by, target] = [pick(members).character, pick(members).character];
  const correct = correctDie(id, pick(conflict.claims)?.id ?? id, 0, roll(6));
  if (outcome) {
    const share = pick(outcome.shares) ?? { by, target };
    const reply = answer(id, share.by, share.target, pick(['accept', 'harm']));
    const changed = pick([null, pick(state.characters[share.target]?.traits ?? [])?.id ?? null]);
    return pick([
      open,
      reply,
      reply,
      divide(id, by, target, roll(2)),
      suggest(id, share.by, share.target, 'Yield', { ...text, trait: changed }),
      pick([nameLoser(id, target, 'Grim'), reopen(id), correct]),
    ]);
  }
  const unfinished = pick(unfinishedClaims(conflict));
  if (unfinished && roll(4) > 1) return pick([enterDie(id, unfinished.id, roll(6)), rollTheRest(id, unfinished.id)]);
  const wished = {
    from: 'trait',
    owner: target,
    trait: pick(state.characters[target]?.traits ?? [])?.id,
    fit: pick(['full', 'half']),
  };
  return pick([
    pick([claim(id, by, wished), andRoll(claim(id, by, wished))]),
    sayDone(id, [by]),
    claim(id, by, wished, roll(4) === 1),
    claim(
      id,
      by,
      pick([
        { from: 'list', entry },
        { from: 'list', entry: 'all' },
        { from: 'nothing' },
        { from: 'bonus', name: 'flair' },
        { from: 'loose', count: 1 },
      ]),
    ),
    pick([joinConflict(id, sheet.id, pick([0, 1, 2, null])), addOpponent(id, 1, roll(6)), correct]),
    pick([closeConflict(id), recordResult(id, [{ character: by, successes: roll(3) }])]),
  ]);
}
