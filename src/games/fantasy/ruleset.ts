import { carryOracle } from '../../oracle/carrying.ts';
import { emptyOracle, oracleKinds } from '../../oracle/events.ts';
import { TwistDrawn } from '../../oracle/twist.ts';
import { characterKinds } from '../../table/character/events.ts';
import type { GameRules } from '../../table/game.ts';
import { snapshotArrived } from '../../table/snapshot/arrival.ts';
import { emptyTable } from '../../table/state.ts';
import { tableKinds } from '../../table/table.ts';
import { LoserNamed, SuggestionAnswered } from './conflict/answers.ts';
import { BonusClaimed, DiceClaimed } from './conflict/claims.ts';
import { ConflictClosed } from './conflict/closing.ts';
import { DiceEntered, DieCorrected } from './conflict/dice.ts';
import { SuccessesDivided, SuggestionMade } from './conflict/dividing.ts';
import { ClaimingDone } from './conflict/done.ts';
import { ConflictJoined, ConflictOpened, ConflictTitled } from './conflict/members.ts';
import { OutcomeBackdated } from './conflict/reopening.ts';
import { TwinDropped } from './conflict/twins.ts';
import { HarmAdjusted } from './harm.ts';
import { CharacterAdopted } from './heirs/adoption.ts';
import { CharacterLeft } from './heirs/leaving.ts';
import { BonusSet, carryHouse, ListRulesSet } from './house.ts';
import { EntriesAdded, EntryCrossed, EntryMoved, EntryRestored } from './list/by-hand.ts';
import { dueBack } from './list/due.ts';
import { isCrossed } from './list/entries.ts';
import { looseCard } from './loose-sheet.ts';
import { openingKinds } from './opening/kinds.ts';
import { openingOf } from './opening/opening.ts';
import { castNewcomer } from './opening/steps.ts';
import { OptionsSet } from './options.ts';
import { sheets } from './sheets.ts';
import { emptyFantasy, type FantasyState } from './state.ts';
import { momentsIn, rollOf } from './story.ts';
import { TraitWritten } from './traits.ts';
import { TraitsUnited } from './uniting.ts';
import { readCardV1, upgrades } from './upgrades.ts';

export const fantasy: GameRules<FantasyState> = {
  initial: () => ({ ...emptyTable(), ...emptyOracle(), ...emptyFantasy() }),
  kinds: [
    ...tableKinds,
    ...oracleKinds,
    TwistDrawn,
    ...[OptionsSet, BonusSet, ListRulesSet, BonusClaimed],
    ...[...characterKinds(sheets), snapshotArrived(sheets), TraitWritten, HarmAdjusted],
    ...[ConflictOpened, ConflictJoined, ConflictTitled, DiceClaimed, DiceEntered, DieCorrected, ConflictClosed],
    ...[SuccessesDivided, SuggestionMade, SuggestionAnswered, LoserNamed, OutcomeBackdated, TwinDropped],
    ...[EntriesAdded, EntryMoved, EntryCrossed, EntryRestored],
    ...openingKinds,
    ...[CharacterLeft, CharacterAdopted],
    TraitsUnited,
    ClaimingDone,
  ],
  upgrades,
  readCardV1,
  looseCard,
  sheets,
  castIn: (state, session) => openingOf(state, session).roles.map(({ character }) => character),
  dueBack: (state, session) => dueBack(state, session).flatMap((at) => state.list[at]?.character ?? []),
  rollOf,
  moments: momentsIn,
  list: (state) => state.list.map(({ id, character }) => ({ id, character, crossed: isCrossed(state, id) })),
  settings: (state) => [OptionsSet.create(state.options), ...carryHouse(state), ...carryOracle(state)],
  welcome: castNewcomer,
};
