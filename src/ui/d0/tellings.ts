import { Announced, RaiseCalled } from '../../games/d0/announce.ts';
import { AuctionCalledOff, AuctionOpened, bidOf, findAuction } from '../../games/d0/auctions.ts';
import { BidChanged, BidderLeft, Declared } from '../../games/d0/bids.ts';
import { FramesEnded, Rested, TraitReturned } from '../../games/d0/frames.ts';
import { ConsequenceRecorded, MarkMended, markOf } from '../../games/d0/marks.ts';
import type { Move } from '../../games/d0/offer.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, ModelChosen } from '../../games/d0/options.ts';
import { PointsAdjusted, TraitBought } from '../../games/d0/points.ts';
import { RefreshRolled } from '../../games/d0/rolls.ts';
import { d0 } from '../../games/d0/ruleset.ts';
import { AuctionSealed, BidSealed, BidsRead, RulingsSent } from '../../games/d0/sealed.ts';
import { CostRolled, PointsStaked } from '../../games/d0/stakes.ts';
import type { D0State, FinalBid } from '../../games/d0/state.ts';
import { TraitEdited, TraitsAdded } from '../../games/d0/traits.ts';
import type { Id } from '../../log/ids.ts';
import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { t } from '../../words/t.ts';
import { careTellings } from '../care/tellings.ts';
import { attributeWords, nameOf, traitName } from '../context/names.ts';
import { conventionTellings } from '../convention/tellings.ts';
import { endingTellings } from '../ending/tellings.ts';
import { faceTelling } from '../faces/tellings.ts';
import { characterTellings } from '../history/character-tellings.ts';
import { oracleTellings } from '../oracle/tellings.ts';
import { pictureTellings } from '../pictures/tellings.ts';
import { markText } from '../story/sentences.ts';
import { pageTellings } from '../world/tellings.ts';
import { columnName, traitCalled } from './names.ts';
import { outcomeText, rollsText, valueText, worthText } from './phrases.ts';

function moveText(state: D0State, character: Id, move: Move): string {
  const name = nameOf(state, character);
  const thing = 'text' in move ? move.text : traitCalled(state, character, move.trait);
  switch (move.do) {
    case 'bid':
      return t('{name} bid {trait}.', { name, trait: thing });
    case 'offer':
      return t('{name} offered to sacrifice “{text}”.', { name, text: thing });
    case 'hold':
      return t('{name} took back {trait}.', { name, trait: thing });
    case 'withdraw':
      return t('{name} took back “{text}”.', { name, text: thing });
    case 'strike':
      return move.attribute
        ? t('{name}’s {trait} was struck out, for “{attribute}”.', {
            name,
            trait: thing,
            attribute: attributeWords(move.attribute),
          })
        : t('{name}’s {trait} was struck out.', { name, trait: thing });
    case 'allow':
      return t('{name}’s {trait} was allowed after all.', { name, trait: thing });
    case 'price':
      return move.doublings
        ? t('{name}’s sacrifice, “{text}”, was priced at ×{value}.', {
            name,
            text: thing,
            value: worthText(move.doublings),
          })
        : t('{name}’s sacrifice, “{text}”, was refused.', { name, text: thing });
  }
}

function bidText(state: D0State, auction: Id, bid: FinalBid): string {
  const declared = bidOf(findAuction(state, auction), bid.character)?.declared;
  const parts = [
    ...bid.traits.flatMap(({ name, struck }) =>
      struck === null ? traitName(state.characters[bid.character], name) : [],
    ),
    ...bid.sacrifices.flatMap(({ text, doublings }) => (doublings ? t('the sacrifice of “{text}”', { text }) : [])),
  ];
  const who = nameOf(state, bid.character);
  const name = declared ? t('{name} (“{text}”)', { name: who, text: declared }) : who;
  return parts.length > 0
    ? t('{name} bid {parts}, worth {value}.', { name, parts, value: valueText(bid) })
    : t('{name} bid nothing.', { name });
}

/** The tellings of one kind, typed by this game's state. */
const major: <Body>(...given: Parameters<typeof telling<D0State, Body>>) => Telling<D0State> = telling;
const minor: typeof major = minorTelling;

export const d0Tellings: readonly Telling<D0State>[] = [
  ...oracleTellings,
  ...characterTellings(d0, () => t('ST')),
  faceTelling(),
  ...pictureTellings(),
  ...pageTellings(),
  ...endingTellings(),
  ...careTellings(),
  ...conventionTellings,
  major(ModelChosen, ({ model }) =>
    t(
      'The refresh model became {model, select, direct {fixed wait} approximate {roll to return} exact {exact buyback} inexact {inexact buyback} other {blind-auction buyback}}.',
      { model },
    ),
  ),
  minor(IncomeSet, ({ points }) =>
    t('A frame now gives {points, plural, one {# point} other {# points}}.', { points }),
  ),
  minor(ColumnSet, (column) =>
    t('The column {name} was set to a rate of {rate, plural, one {# frame} other {# frames}}.', {
      name: columnName(column),
      rate: column.rate,
    }),
  ),
  minor(ColumnRemoved, () => t('A column was removed.')),

  minor(TraitsAdded, ({ character, traits }, state) =>
    t('{name} gained {traits}.', { name: nameOf(state, character), traits: traits.map(({ name }) => name) }),
  ),
  minor(TraitEdited, ({ character, value }, state) =>
    value.removed
      ? t('{name}’s {trait} was removed.', {
          name: nameOf(state, character),
          trait: traitName(state.characters[character], value.name),
        })
      : t('{name}’s {trait} was edited.', {
          name: nameOf(state, character),
          trait: traitName(state.characters[character], value.name),
        }),
  ),
  major(ConsequenceRecorded, ({ character, text }, state, { id }) =>
    markOf(state.characters[character], id)?.id === id
      ? t('{name} was left with “{text}”.', { name: nameOf(state, character), text: markText(text) })
      : null,
  ),
  major(MarkMended, ({ character, mark, mended }, state) => {
    const [name, text] = [nameOf(state, character), markText(markOf(state.characters[character], mark)?.text ?? '')];
    return mended
      ? t('{name}’s “{text}” was mended.', { name, text })
      : t('{name}’s “{text}” was put back on the sheet.', { name, text });
  }),

  minor(AuctionOpened, ({ frame }) => t('An auction opened in frame {frame}.', { frame })),
  minor(AuctionCalledOff, () => t('An auction was called off, with nothing spent.')),
  minor(AuctionSealed, () => t('The auction was sealed.')),
  minor(BidsRead, () => t('The ST read the sealed bids.')),
  minor(BidSealed, ({ character }, state) => t('{name} sealed a bid.', { name: nameOf(state, character) })),
  minor(RulingsSent, ({ character }, state) =>
    t('{name} was sent the ST’s rulings, sealed.', { name: nameOf(state, character) }),
  ),
  minor(BidderLeft, ({ character }, state) => t('{name} left the auction.', { name: nameOf(state, character) })),
  minor(Declared, ({ character, text }, state) =>
    text
      ? t('{name} declared: “{text}”.', { name: nameOf(state, character), text })
      : t('{name} joined the auction.', { name: nameOf(state, character) }),
  ),
  minor(BidChanged, ({ auction, character, move }, state) => {
    const isLate = findAuction(state, auction)?.outcome || state.past[auction];
    const told = moveText(state, character, move);
    return isLate ? `${told} ${t('That came after the announcement, and changed nothing.')}` : told;
  }),
  minor(RaiseCalled, ({ characters }, state) =>
    t('{names} tied, and could raise.', { names: characters.map((id) => nameOf(state, id)) }),
  ),
  major(Announced, (body, state, { id }) => {
    if (findAuction(state, body.auction)?.outcome?.id !== id) return null;
    return [...body.bids.map((bid) => bidText(state, body.auction, bid)), outcomeText(state, body, 'past')].join(' ');
  }),

  minor(FramesEnded, ({ from, frames }) =>
    frames === 1
      ? t('Frame {frame} ended.', { frame: from })
      : t('Frames {from} to {to} ended.', { from, to: from + frames - 1 }),
  ),
  major(Rested, () => t('Everyone rested, and every spent trait came back.')),
  minor(TraitReturned, ({ character, trait }, state, { id, action }) =>
    id === action
      ? t('{name}’s {trait} was returned by hand.', {
          name: nameOf(state, character),
          trait: traitCalled(state, character, trait),
        })
      : t('{name}’s {trait} came back, its time having run out.', {
          name: nameOf(state, character),
          trait: traitCalled(state, character, trait),
        }),
  ),
  minor(RefreshRolled, (body, state) =>
    t('{name} rolled to refresh: {rolls}.', { name: nameOf(state, body.character), rolls: rollsText(state, body) }),
  ),
  minor(TraitBought, ({ character, trait: id, cost, die }, state) => {
    const [name, trait] = [nameOf(state, character), traitCalled(state, character, id)];
    return die && die.sides > 1
      ? t(
          '{name} bought back {trait} for {cost, plural, one {# point} other {# points}}, on a {roll} from a d{sides}.',
          { name, trait, cost, roll: die.roll, sides: die.sides },
        )
      : t('{name} bought back {trait} for {cost, plural, one {# point} other {# points}}.', { name, trait, cost });
  }),
  minor(PointsAdjusted, ({ character, by }, state) =>
    by < 0
      ? t('{name} lost {n, plural, one {# point} other {# points}}.', { name: nameOf(state, character), n: -by })
      : t('{name} was given {n, plural, one {# point} other {# points}}.', { name: nameOf(state, character), n: by }),
  ),
  minor(PointsStaked, ({ character, stakes }, state) => {
    const bids = stakes.map(({ trait, bid }) =>
      t('{n, plural, one {# point} other {# points}} on {trait}', {
        n: bid,
        trait: traitCalled(state, character, trait),
      }),
    );
    return t('{name} bid {stakes}.', { name: nameOf(state, character), stakes: bids });
  }),
  minor(CostRolled, (body, state) =>
    t('{name} rolled the cost dice: {rolls}.', { name: nameOf(state, body.character), rolls: rollsText(state, body) }),
  ),
];
