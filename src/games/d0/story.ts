import { oracleTellings } from '../../oracle/story.ts';
import { careStory } from '../../table/care/story.ts';
import { conventionStory } from '../../table/convention/story.ts';
import { endingStory } from '../../table/ending/story.ts';
import { faceTelling } from '../../table/faces/story.ts';
import type { Id } from '../../table/ids.ts';
import { seatName } from '../../table/state.ts';
import { minorTelling, type Telling, telling } from '../../table/story.ts';
import { count, listed, possessive } from '../../table/words.ts';
import { pageStory } from '../../table/world/story.ts';
import { Announced, RaiseCalled } from './announce.ts';
import { CharacterArrived } from './arrival.ts';
import { AuctionCalledOff, AuctionOpened, bidOf, findAuction } from './auctions.ts';
import { BidChanged, BidderLeft, Declared } from './bids.ts';
import { CharacterHanded, CharacterMade, CharacterRetired } from './characters.ts';
import { FramesEnded, Rested, TraitReturned } from './frames.ts';
import { ConsequenceRecorded, MarkMended, markOf } from './marks.ts';
import { CharacterNamed, CharacterRenamed } from './names.ts';
import type { Move } from './offer.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, ModelChosen } from './options.ts';
import { MODEL_NAMES, outcomeText, rollsText, valueText } from './phrases.ts';
import { PointsAdjusted, TraitBought } from './points.ts';
import { RefreshRolled } from './rolls.ts';
import { AuctionSealed, BidSealed, BidsRead, RulingsSent } from './sealed.ts';
import { nameOf, traitName } from './sheet.ts';
import { CostRolled, PointsStaked } from './stakes.ts';
import type { D0State, FinalBid } from './state.ts';
import { TraitEdited, TraitsAdded } from './traits.ts';
import { worthText } from './value.ts';

const whose = (state: D0State, character: Id): string => possessive(nameOf(state, character));

const renamedText = ({ name }: { name: string }): string => `A character was renamed ${name}.`;

function moveText(state: D0State, character: Id, move: Move): string {
  const name = nameOf(state, character);
  const thing = 'text' in move ? `“${move.text}”` : traitName(state, character, move.trait);
  switch (move.do) {
    case 'bid':
      return `${name} bid ${thing}.`;
    case 'offer':
      return `${name} offered to sacrifice ${thing}.`;
    case 'hold':
    case 'withdraw':
      return `${name} took back ${thing}.`;
    case 'strike':
      return `${possessive(name)} ${thing} was struck out${move.attribute && `, for “${move.attribute}”`}.`;
    case 'allow':
      return `${possessive(name)} ${thing} was allowed after all.`;
    case 'price':
      return `${possessive(name)} sacrifice, ${thing}, was ${move.doublings ? `priced at ×${worthText(move.doublings)}` : 'refused'}.`;
  }
}

function bidText(state: D0State, auction: Id, bid: FinalBid): string {
  const declared = bidOf(findAuction(state, auction), bid.character)?.declared;
  const parts = [
    ...bid.traits.flatMap(({ name, struck }) => (struck === null ? name : [])),
    ...bid.sacrifices.flatMap(({ text, doublings }) => (doublings ? `the sacrifice of “${text}”` : [])),
  ];
  const what = parts.length > 0 ? `${listed(parts)}, worth ${valueText(bid)}` : 'nothing';
  return `${nameOf(state, bid.character)}${declared ? ` (“${declared}”)` : ''} bid ${what}.`;
}

/** The tellings of one kind, typed by this game's state. */
const major: <Body>(...given: Parameters<typeof telling<D0State, Body>>) => Telling<D0State> = telling;
const minor: typeof major = minorTelling;

export const d0Story: readonly Telling<D0State>[] = [
  ...oracleTellings,
  faceTelling(nameOf),
  ...pageStory(nameOf),
  ...endingStory(nameOf),
  ...careStory(nameOf),
  ...conventionStory,
  major(ModelChosen, ({ model }) => `The refresh model became ${MODEL_NAMES[model].toLowerCase()}.`),
  minor(IncomeSet, ({ points }) => `A frame now gives ${count(points, 'point')}.`),
  minor(ColumnSet, ({ name, rate }) => `The column ${name} was set to a rate of ${count(rate, 'frame')}.`),
  minor(ColumnRemoved, () => 'A column was removed.'),

  major(CharacterMade, ({ name, seat }, state, { id, makes }) =>
    id === makes ? `${name} entered the story, played by ${seat ? seatName(state, seat) : 'the ST'}.` : null,
  ),
  minor(CharacterNamed, renamedText),
  minor(CharacterRenamed, renamedText),
  minor(
    CharacterHanded,
    ({ character, seat }, state) => `${nameOf(state, character)} passed to ${seat ? seatName(state, seat) : 'the ST'}.`,
  ),
  major(
    CharacterArrived,
    ({ character, isNew }, state) => `${isNew ? '' : 'News of '}${nameOf(state, character)} came on a card.`,
  ),
  major(
    CharacterRetired,
    ({ character, retired }, state) => `${nameOf(state, character)} ${retired ? 'left' : 'came back into'} the story.`,
  ),
  minor(
    TraitsAdded,
    ({ character, traits }, state) => `${nameOf(state, character)} gained ${listed(traits.map(({ name }) => name))}.`,
  ),
  minor(
    TraitEdited,
    ({ character, value }, state) =>
      `${whose(state, character)} ${value.name} was ${value.removed ? 'removed' : 'edited'}.`,
  ),
  major(ConsequenceRecorded, ({ character, text }, state, { id }) =>
    markOf(state.characters[character], id)?.id === id ? `${nameOf(state, character)} was left with “${text}”.` : null,
  ),
  major(MarkMended, ({ character, mark, mended }, state) => {
    const text = markOf(state.characters[character], mark)?.text;
    return `${whose(state, character)} “${text}” ${mended ? 'was mended' : 'was put back on the sheet'}.`;
  }),

  minor(AuctionOpened, ({ frame }) => `An auction opened in frame ${frame}.`),
  minor(AuctionCalledOff, () => 'An auction was called off, with nothing spent.'),
  minor(AuctionSealed, () => 'The auction was sealed.'),
  minor(BidsRead, () => 'The ST read the sealed bids.'),
  minor(BidSealed, ({ character }, state) => `${nameOf(state, character)} sealed a bid.`),
  minor(RulingsSent, ({ character }, state) => `${nameOf(state, character)} was sent the ST’s rulings, sealed.`),
  minor(BidderLeft, ({ character }, state) => `${nameOf(state, character)} left the auction.`),
  minor(Declared, ({ character, text }, state) =>
    text ? `${nameOf(state, character)} declared: “${text}”.` : `${nameOf(state, character)} joined the auction.`,
  ),
  minor(BidChanged, ({ auction, character, move }, state) => {
    const isLate = findAuction(state, auction)?.outcome || state.past[auction];
    return `${moveText(state, character, move)}${isLate ? ' That came after the announcement, and changed nothing.' : ''}`;
  }),
  minor(
    RaiseCalled,
    ({ characters }, state) => `${listed(characters.map((id) => nameOf(state, id)))} tied, and could raise.`,
  ),
  major(Announced, (body, state, { id }) => {
    if (findAuction(state, body.auction)?.outcome?.id !== id) return null;
    return [...body.bids.map((bid) => bidText(state, body.auction, bid)), `${outcomeText(state, body, 'won')}.`].join(
      ' ',
    );
  }),

  minor(FramesEnded, ({ from, frames }) =>
    frames === 1 ? `Frame ${from} ended.` : `Frames ${from} to ${from + frames - 1} ended.`,
  ),
  major(Rested, () => 'Everyone rested, and every spent trait came back.'),
  minor(
    TraitReturned,
    ({ character, trait }, state, { id, action }) =>
      `${whose(state, character)} ${traitName(state, character, trait)} ${id === action ? 'was returned by hand' : 'came back, its time having run out'}.`,
  ),
  minor(
    RefreshRolled,
    (body, state) => `${nameOf(state, body.character)} rolled to refresh: ${rollsText(state, body)}.`,
  ),
  minor(TraitBought, ({ character, trait, cost, die }, state) => {
    const how = die && die.sides > 1 ? `, on a ${die.roll} from a d${die.sides}` : '';
    return `${nameOf(state, character)} bought back ${traitName(state, character, trait)} for ${count(cost, 'point')}${how}.`;
  }),
  minor(
    PointsAdjusted,
    ({ character, by }, state) =>
      `${nameOf(state, character)} ${by < 0 ? 'lost' : 'was given'} ${count(Math.abs(by), 'point')}.`,
  ),
  minor(PointsStaked, ({ character, stakes }, state) => {
    const bids = stakes.map(({ trait, bid }) => `${count(bid, 'point')} on ${traitName(state, character, trait)}`);
    return `${nameOf(state, character)} bid ${listed(bids)}.`;
  }),
  minor(
    CostRolled,
    (body, state) => `${nameOf(state, body.character)} rolled the cost dice: ${rollsText(state, body)}.`,
  ),
];
