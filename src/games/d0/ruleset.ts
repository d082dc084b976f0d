import type { Ruleset } from '../../log/kind.ts';
import { emptyOracle, oracleKinds } from '../../oracle/events.ts';
import { TwistDrawn } from '../../oracle/twist.ts';
import { emptyTable } from '../../table/state.ts';
import { tableKinds } from '../../table/table.ts';
import { Announced, RaiseCalled } from './announce.ts';
import { CharacterArrived } from './arrival.ts';
import { AuctionCalledOff, AuctionOpened } from './auctions.ts';
import { BidChanged, BidderLeft, Declared } from './bids.ts';
import { CharacterHanded, CharacterMade, CharacterRetired } from './characters.ts';
import { FramesEnded, Rested, TraitReturned } from './frames.ts';
import { ConsequenceRecorded, MarkMended } from './marks.ts';
import { CharacterNamed, CharacterRenamed } from './names.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, ModelChosen } from './options.ts';
import { PointsAdjusted, TraitBought } from './points.ts';
import { RefreshRolled } from './rolls.ts';
import { AuctionSealed, BidSealed, BidsRead, RulingsSent } from './sealed.ts';
import { CostRolled, PointsStaked } from './stakes.ts';
import { type D0State, emptyD0 } from './state.ts';
import { TraitEdited, TraitsAdded } from './traits.ts';

export const d0: Ruleset<D0State> = {
  initial: () => ({ ...emptyTable(), ...emptyOracle(), ...emptyD0() }),
  kinds: [
    ...tableKinds,
    ...oracleKinds,
    TwistDrawn,
    ...[ModelChosen, IncomeSet, ColumnSet, ColumnRemoved],
    ...[CharacterMade, CharacterNamed, CharacterRenamed, CharacterHanded, CharacterRetired, CharacterArrived],
    ...[TraitsAdded, TraitEdited, ConsequenceRecorded, MarkMended],
    ...[AuctionOpened, AuctionCalledOff, Declared, BidChanged, BidderLeft, RaiseCalled, Announced],
    ...[AuctionSealed, BidSealed, BidsRead, RulingsSent],
    ...[FramesEnded, Rested, TraitReturned, RefreshRolled, TraitBought, PointsAdjusted, PointsStaked, CostRolled],
  ],
};
