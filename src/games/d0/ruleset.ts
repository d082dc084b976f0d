import type { NewEvent } from '../../log/kind.ts';
import { carryOracle } from '../../oracle/carrying.ts';
import { emptyOracle, oracleKinds } from '../../oracle/events.ts';
import { TwistDrawn } from '../../oracle/twist.ts';
import { characterKinds } from '../../table/character/events.ts';
import type { GameRules } from '../../table/game.ts';
import { carryHouseRules } from '../../table/playtest/house-rules.ts';
import { scenarioKinds } from '../../table/scenario/events.ts';
import { snapshotArrived } from '../../table/snapshot/arrival.ts';
import { LineTold } from '../../table/stage/beats.ts';
import { emptyTable } from '../../table/state.ts';
import { tableKinds } from '../../table/table.ts';
import { Announced, RaiseCalled } from './announce.ts';
import { AuctionCalledOff, AuctionOpened } from './auctions.ts';
import { BidChanged, BidderLeft, Declared } from './bids.ts';
import { sheets } from './characters.ts';
import { FramesEnded, Rested, TraitReturned } from './frames.ts';
import { ConsequenceRecorded, MarkMended } from './marks.ts';
import { pen, playersIn } from './on-stage.ts';
import { ColumnRemoved, ColumnSet, columnOf, IncomeSet, ModelChosen } from './options.ts';
import { PointsAdjusted, TraitBought } from './points.ts';
import { RefreshRolled } from './rolls.ts';
import { AuctionSealed, BidSealed, BidsRead, RulingsSent } from './sealed.ts';
import { CostRolled, PointsStaked } from './stakes.ts';
import { type D0State, emptyD0 } from './state.ts';
import { TraitEdited, TraitsAdded } from './traits.ts';
import { readCardV1, upgrades } from './upgrades.ts';

function settings(state: D0State): NewEvent[] {
  const { model, pointsPerFrame, columns } = state;
  const known = new Set([...emptyD0().columns.map(({ id }) => id), ...Object.keys(state.movedTo)]);
  const dropped = [...known].filter((id) => !columns.some((column) => column.id === id));
  return [
    ModelChosen.create({ model }),
    IncomeSet.create({ points: pointsPerFrame }),
    ...columns.map((column) => ColumnSet.create(column)),
    ...dropped.map((column) => ColumnRemoved.create({ column, into: columnOf(state, column).id })),
    ...carryHouseRules(state),
    ...carryOracle(state),
  ];
}

export const d0: GameRules<D0State> = {
  initial: () => ({ ...emptyTable(), ...emptyOracle(), ...emptyD0() }),
  kinds: [
    ...tableKinds,
    ...oracleKinds,
    TwistDrawn,
    ...[ModelChosen, IncomeSet, ColumnSet, ColumnRemoved],
    ...characterKinds(sheets),
    snapshotArrived(sheets),
    ...[TraitsAdded, TraitEdited, ConsequenceRecorded, MarkMended],
    ...[AuctionOpened, AuctionCalledOff, Declared, BidChanged, BidderLeft, RaiseCalled, Announced],
    ...[AuctionSealed, BidSealed, BidsRead, RulingsSent],
    ...[FramesEnded, Rested, TraitReturned, RefreshRolled, TraitBought, PointsAdjusted, PointsStaked, CostRolled],
    ...scenarioKinds({ sheets, castIn: playersIn }),
  ],
  upgrades,
  readCardV1,
  sheets,
  pen,
  castIn: playersIn,
  dueBack: (state, session) => playersIn(state, session, Number.POSITIVE_INFINITY),
  moments: () => [],
  settings,
  opening: (_, session, draw, text) => [
    ...draw.map((entry) => TwistDrawn.create({ session, entry })),
    ...(text ? [LineTold.create({ session, text })] : []),
  ],
};
