import { HarmAdjusted, harmOf } from '../../../games/fantasy/harm.ts';
import { BonusSet, ListRulesSet } from '../../../games/fantasy/house.ts';
import { EntriesAdded, EntryCrossed, EntryMoved, EntryRestored } from '../../../games/fantasy/list/by-hand.ts';
import { OptionsSet } from '../../../games/fantasy/options.ts';
import { fantasy } from '../../../games/fantasy/ruleset.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { TraitWritten } from '../../../games/fantasy/traits.ts';
import { TraitsUnited } from '../../../games/fantasy/uniting.ts';
import type { Id } from '../../../log/ids.ts';
import { minorTelling, type Telling, telling } from '../../../log/telling.ts';
import { t } from '../../../words/t.ts';
import { careTellings } from '../../care/tellings.ts';
import { nameOf } from '../../context/names.ts';
import { conventionTellings } from '../../convention/tellings.ts';
import { endingTellings } from '../../ending/tellings.ts';
import { faceTelling } from '../../faces/tellings.ts';
import { characterTellings } from '../../history/character-tellings.ts';
import { oracleTellings } from '../../oracle/tellings.ts';
import { pictureTellings } from '../../pictures/tellings.ts';
import { pageTellings } from '../../world/tellings.ts';
import { changedText } from '../words/conflict.ts';
import { listRuleText, whoGoesOn } from '../words/house.ts';
import { conflictTellings } from './conflict.ts';
import { heirsTellings } from './heirs.ts';
import { openingTellings } from './opening.ts';

type State = FantasyState;

const holderOf = (state: State, entry: Id): string =>
  nameOf(state, state.list.findLast(({ id }) => id === entry)?.character ?? '');

export const fantasyTellings: Telling<State>[] = [
  ...oracleTellings,
  faceTelling(),
  ...pictureTellings(),
  ...pageTellings(),
  ...endingTellings(),
  ...careTellings(),
  ...conventionTellings,
  ...conflictTellings,
  ...openingTellings,
  ...characterTellings(fantasy, () => t('GM')),
  ...heirsTellings,
  telling(OptionsSet, ({ condition, rounding }) => {
    const changes = [
      condition && t('{who} goes on the List', { who: whoGoesOn(condition) }),
      rounding && (rounding === 'up' ? t('halves round up') : t('halves round down')),
    ];
    return t('From here on, {changes}.', { changes: changes.filter((change) => change !== undefined) });
  }),
  telling(BonusSet, ({ name, dice }) =>
    dice > 0
      ? t('A bonus claim from here on, {name}: {dice, plural, one {# die} other {# dice}}.', { name, dice })
      : t('The bonus for {name} was removed.', { name }),
  ),
  telling(ListRulesSet, (rules) =>
    Object.entries(rules)
      .map(([key, value]) => t('{rule}, from here on.', { rule: listRuleText(key, value) }))
      .join(' '),
  ),
  minorTelling(TraitsUnited, ({ character }, state: State) =>
    t('{name} has each trait once.', { name: nameOf(state, character) }),
  ),
  telling(TraitWritten, ({ character, value }, state: State) => changedText(state, character, value)),
  telling(HarmAdjusted, ({ session, character }, state: State) =>
    t('{name}’s harm was set to {n}.', { name: nameOf(state, character), n: harmOf(state, session, character) }),
  ),
  telling(EntriesAdded, ({ entries }, state: State) =>
    t('{names} went on the List, by hand.', { names: entries.map(({ character }) => nameOf(state, character)) }),
  ),
  minorTelling(EntryMoved, ({ entry, to, other }, state: State) =>
    t('{name}’s entry was moved {to, select, before {before} other {after}} {other}’s entry.', {
      name: holderOf(state, entry),
      to,
      other: holderOf(state, other),
    }),
  ),
  telling(EntryCrossed, ({ entry }, state: State) =>
    t('{name}’s entry was crossed off by hand.', { name: holderOf(state, entry) }),
  ),
  telling(EntryRestored, ({ entry }, state: State) =>
    t('{name}’s entry was restored.', { name: holderOf(state, entry) }),
  ),
];
