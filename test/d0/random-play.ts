import { announce, callRaise } from '../../src/games/d0/announce.ts';
import { bidOf, callOff, isOpen, twinAuctions } from '../../src/games/d0/auctions.ts';
import { declare, leaveAuction, makeMove } from '../../src/games/d0/bids.ts';
import { makeSheet, twinCharacters } from '../../src/games/d0/characters.ts';
import { endFrames, rest, returnTrait } from '../../src/games/d0/frames.ts';
import { mendMark, recordConsequence } from '../../src/games/d0/marks.ts';
import { MODELS } from '../../src/games/d0/models.ts';
import { chooseModel, removeColumn, setColumn, setIncome } from '../../src/games/d0/options.ts';
import { adjustPoints, buyAtRandom, buyTrait } from '../../src/games/d0/points.ts';
import { enterRoll, rollOwed, tellRolls } from '../../src/games/d0/rolls.ts';
import { readBids, runAgain, sealAuction, sendSealed } from '../../src/games/d0/sealed.ts';
import { spentTraits } from '../../src/games/d0/sheet.ts';
import { rollCosts, stakePoints, tellCosts } from '../../src/games/d0/stakes.ts';
import { addTraits, editTrait } from '../../src/games/d0/traits.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { CharacterWritten, handOver, retire, writeOnSheet } from '../../src/table/character/events.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { merge } from '../../src/table/seats.ts';

/** Something that a person at a d0 table might try next. It may well be refused. */
export function randomD0Action(state, roll) {
  const pick = (list) => list[roll(list.length || 1) - 1];
  const column = pick(state.columns).id;
  const text = (name) => {
    const attributes = Array.from({ length: roll(3) - 1 }, () => ({ says: null, text: `detail ${roll(9)}` }));
    return { name, column: pick(state.columns).id, attributes, removed: false };
  };
  const seat = pick([null, ...Object.keys(state.seats)]);
  const make = () => makeSheet(`Hero ${roll(9)}`, seat, ['Quick', 'Strong', 'Sly', 'Rich'].map(text));
  const characters = Object.values(state.characters);
  if (characters.length < 2) return make();

  const character = pick(characters);
  const { id } = character;
  const trait = pick(traitsOf(character));
  if (!trait) return addTraits(id, [text('Stubborn')]);
  const spent = (pick(spentTraits(character)) ?? trait).id;
  const held = pick(state.auctions.filter(isOpen));
  const auction = held?.id ?? null;
  const bid = pick(held?.bids ?? []);
  const twins = twinAuctions(state) ?? twinCharacters(state);

  const bidTrait = () =>
    held?.seal ? sendSealed(auction, id, `sealed${roll(99)}`) : makeMove(auction, id, { do: 'bid', trait: trait.id });
  const settle = () => {
    const unpriced = held?.bids.find(({ sacrifices }) => sacrifices.some(({ doublings }) => doublings === null));
    if (unpriced)
      return makeMove(auction, unpriced.character, { do: 'price', text: 'my hand', doublings: roll(4) - 1 });
    if (!held) return bidTrait();
    if (held.seal && held.bids.length < 2) return bidTrait();
    if (held.seal && !held.seal.read) return readBids(auction);
    const envelopes = held.bids.flatMap((each) => each.envelopes.map((envelope) => envelope.id));
    const offers = bidOf(held, id)?.envelopes.length
      ? { [id]: { traits: trait.spent ? [] : [{ trait: trait.id, struck: null }], sacrifices: [] } }
      : {};
    return roll(held.seal ? 2 : 5) === 1
      ? callRaise(auction, { offers: {}, envelopes }, held.seal && bid ? { [bid.character]: 'reply' } : {})
      : announce(auction, bid?.character, { offers, envelopes });
  };
  const refresh = () =>
    ({
      direct: endFrames(),
      approximate: pick([rollOwed(id), enterRoll(id, spent, roll(100)), tellRolls(id, roll(2) === 1)]),
      exact: buyTrait(id, spent),
      inexact: pick([buyTrait(id, spent), buyAtRandom(id, column)]),
      blind: character.stakes.length
        ? pick([rollCosts(id), tellCosts(id, true)])
        : stakePoints(id, { [spent]: roll(4) }),
    })[state.model];
  const rare = () =>
    pick([
      characters.length < 6 ? make() : writeOnSheet(id, 'name', `Hero ${roll(9)}`),
      handOver(id, seat),
      retire(id, !character.retired && roll(2) === 1),
      addTraits(id, [text(`Trait ${roll(6)}`)]),
      editTrait(id, trait.id, { ...text(trait.value.name), removed: roll(6) === 1 }, versionsOf(trait)),
      recordConsequence(id, `Wound ${roll(3)}`, state.auctions.at(-1)?.id),
      mendMark(id, pick(character.marks)?.id ?? id, roll(2) === 1),
      chooseModel(pick(MODELS)),
      // As the first release's renaming is read.
      () => [CharacterWritten.create({ character: id, field: 'name', text: `Hero ${roll(9)}` })],
      setIncome(roll(6)),
      setColumn({ name: `Column ${roll(9)}`, rate: roll(6), numbers: {} }, pick([column, undefined])),
      removeColumn(column),
      adjustPoints(id, roll(5) - 2),
      returnTrait(id, spent),
      rest(),
      endFrames(roll(4)),
      sealAuction(auction, `key${roll(3)}`),
      auction ? pick([callOff(auction), runAgain(auction, null), leaveAuction(auction, id)]) : declare(null, id),
      declare(auction, id, `attempt ${roll(3)}`),
      makeMove(auction, id, { do: 'offer', text: 'my hand', trait: pick([null, trait.id]) }),
      makeMove(
        auction,
        id,
        pick([
          { do: 'hold', trait: trait.id },
          { do: 'strike', trait: trait.id, attribute: '' },
        ]),
      ),
      twins ? merge(twins.later, twins.earlier) : chooseModel(pick(MODELS)),
    ]);
  return pick([bidTrait, bidTrait, bidTrait, settle, settle, endFrames, refresh, refresh, rare, rare, rare])();
}
