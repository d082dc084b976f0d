import type { Id } from '../../log/ids.ts';
import { versionsOf } from '../../log/versions.ts';
import { carryOracle } from '../../oracle/carrying.ts';
import { emptyOracle, oracleKinds } from '../../oracle/events.ts';
import { TwistDrawn } from '../../oracle/twist.ts';
import { characterKinds } from '../../table/character/events.ts';
import type { GameRules } from '../../table/game.ts';
import { scenarioKinds } from '../../table/scenario/events.ts';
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
import { pen } from './one-line.ts';
import { OracleDrawn } from './opening/drawn.ts';
import { openingKinds } from './opening/kinds.ts';
import { openingOf, SituationWritten } from './opening/opening.ts';
import { CharacterCast, takeRole } from './opening/roles.ts';
import { castNewcomer, dueBackFor } from './opening/steps.ts';
import { OptionsSet } from './options.ts';
import { sheets } from './sheets.ts';
import { emptyFantasy, type FantasyState } from './state.ts';
import { momentsIn, rollOf } from './story.ts';
import { TraitWritten } from './traits.ts';
import { TraitsUnited } from './uniting.ts';
import { readCardV1, upgrades } from './upgrades.ts';

const castIn = (state: FantasyState, session: Id): Id[] =>
  openingOf(state, session).roles.map(({ character }) => character);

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
    ...scenarioKinds({ sheets, castIn }),
  ],
  upgrades,
  readCardV1,
  looseCard,
  sheets,
  pen,
  castIn,
  dueBack: (state, session) => dueBack(state, session).flatMap((at) => state.list[at]?.character ?? []),
  rollOf,
  moments: momentsIn,
  list: (state) => state.list.map(({ id, character }) => ({ id, character, crossed: isCrossed(state, id) })),
  settings: (state) => [OptionsSet.create(state.options), ...carryHouse(state), ...carryOracle(state)],
  isDueBack: (state, session, id) => dueBackFor(state, session, state.characters[id]?.seat ?? null) === id,
  welcome: castNewcomer,
  adopt: (state, ...taking) => takeRole(...taking)(state),
  opening(state, session, add, text) {
    const { draws, situation } = openingOf(state, session);
    const drawn = OracleDrawn.create({ session, add, drop: null, saw: draws.slice(-1) });
    const written = SituationWritten.create({ session, text, replaces: situation ? versionsOf(situation) : [] });
    return [...(add.length > 0 ? [drawn] : []), ...(text ? [written] : [])];
  },
  cast: (session, character) => CharacterCast.create({ session, character, part: '' }),
};
