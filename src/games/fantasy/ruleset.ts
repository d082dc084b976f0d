import type { Ruleset } from '../../log/kind.ts';
import { emptyOracle, oracleKinds } from '../../oracle/events.ts';
import { TwistDrawn } from '../../oracle/twist.ts';
import { emptyTable } from '../../table/state.ts';
import { tableKinds } from '../../table/table.ts';
import { CharacterHanded, CharacterMade, CharacterRetired, CharacterWritten } from './characters.ts';
import { LoserNamed, SuggestionAnswered } from './conflict/answers.ts';
import { BonusClaimed, DiceClaimed } from './conflict/claims.ts';
import { ConflictClosed } from './conflict/closing.ts';
import { DiceEntered, DieCorrected } from './conflict/dice.ts';
import { SuccessesDivided, SuggestionMade } from './conflict/dividing.ts';
import { ConflictJoined, ConflictOpened, ConflictTitled } from './conflict/members.ts';
import { OutcomeBackdated } from './conflict/reopening.ts';
import { TwinDropped } from './conflict/twins.ts';
import { HarmAdjusted } from './harm.ts';
import { CharacterAdopted } from './heirs/adoption.ts';
import { CharactersCarried } from './heirs/carried.ts';
import { CharacterLeft } from './heirs/leaving.ts';
import { BonusSet, ListRulesSet } from './house.ts';
import { EntriesAdded, EntryCrossed, EntryMoved, EntryRestored } from './list/by-hand.ts';
import { openingKinds } from './opening/kinds.ts';
import { OptionsSet } from './options.ts';
import { emptyFantasy, type FantasyState } from './state.ts';
import { TraitWritten } from './traits.ts';
import { TraitsUnited } from './uniting.ts';
import { VisitorArrived } from './visit/visit.ts';

export const fantasy: Ruleset<FantasyState> = {
  initial: () => ({ ...emptyTable(), ...emptyOracle(), ...emptyFantasy() }),
  kinds: [
    ...tableKinds,
    ...oracleKinds,
    TwistDrawn,
    ...[OptionsSet, BonusSet, ListRulesSet, BonusClaimed],
    ...[CharacterMade, CharacterWritten, CharacterHanded, CharacterRetired, TraitWritten, HarmAdjusted],
    ...[ConflictOpened, ConflictJoined, ConflictTitled, DiceClaimed, DiceEntered, DieCorrected, ConflictClosed],
    ...[SuccessesDivided, SuggestionMade, SuggestionAnswered, LoserNamed, OutcomeBackdated, TwinDropped],
    ...[EntriesAdded, EntryMoved, EntryCrossed, EntryRestored],
    ...openingKinds,
    ...[CharacterLeft, CharacterAdopted, CharactersCarried],
    VisitorArrived,
    TraitsUnited,
  ],
};
