import { oracleTellings } from '../../oracle/story.ts';
import { careStory } from '../../table/care/story.ts';
import { conventionStory } from '../../table/convention/story.ts';
import { endingStory } from '../../table/ending/story.ts';
import { faceTelling } from '../../table/faces/story.ts';
import type { Id } from '../../table/ids.ts';
import { seatName } from '../../table/state.ts';
import { minorTelling, type Telling, telling } from '../../table/story.ts';
import { listed, possessive } from '../../table/words.ts';
import { pageStory } from '../../table/world/story.ts';
import { CharacterHanded, CharacterMade, CharacterRetired, CharacterWritten } from './characters.ts';
import { conflictStory } from './conflict/story.ts';
import { changeText, namesOf } from './conflict/words.ts';
import { HarmAdjusted, harmOf } from './harm.ts';
import { heirsStory } from './heirs/story.ts';
import { BonusSet, ListRulesSet } from './house.ts';
import { bonusText, listRuleText } from './house-words.ts';
import { EntriesAdded, EntryCrossed, EntryMoved, EntryRestored } from './list/by-hand.ts';
import { openingStory } from './opening/story.ts';
import { OptionsSet } from './options.ts';
import type { Condition } from './rules/listing.ts';
import { type FantasyState, nameOf } from './state.ts';
import { TraitWritten } from './traits.ts';
import { TraitsUnited } from './uniting.ts';
import { visitStory } from './visit/story.ts';

type State = FantasyState;

export const WHO_GOES_ON: Record<Condition, string> = {
  loses: 'every loser',
  suffers: 'a loser on whom a success was spent',
  accepts: 'a loser who accepted a suggestion',
  harmed: 'a loser who took harm',
};

const entryName = (state: State, entry: Id): string =>
  `${possessive(nameOf(state, state.list.findLast(({ id }) => id === entry)?.character ?? ''))} entry`;

export const fantasyStory: Telling<State>[] = [
  ...oracleTellings,
  faceTelling(nameOf),
  ...pageStory(nameOf),
  ...endingStory(nameOf),
  ...careStory(nameOf),
  ...conventionStory,
  ...conflictStory,
  ...openingStory,
  ...visitStory,
  ...heirsStory,
  telling(OptionsSet, ({ condition, rounding }) => {
    const changes = [condition && `${WHO_GOES_ON[condition]} goes on the List`, rounding && `halves round ${rounding}`];
    return `From here on, ${listed(changes.filter((change) => change !== undefined))}.`;
  }),
  telling(BonusSet, (bonus) =>
    bonus.dice > 0 ? `A bonus claim from here on, ${bonusText(bonus)}.` : `The bonus for ${bonus.name} was removed.`,
  ),
  telling(ListRulesSet, (rules) =>
    Object.entries(rules)
      .map(([key, value]) => `${listRuleText(key, value)}, from here on.`)
      .join(' '),
  ),
  minorTelling(CharacterMade, (_, state: State, { makes }) => `${nameOf(state, makes)} appeared.`),
  telling(CharacterMade, ({ named, seat, traits, strives }, state: State, { makes }) => {
    if (!named) return null;
    const sheet = traits.length > 0 ? `: ${traits.map(({ name, value }) => `${name} ${value}`).join(', ')}` : '';
    return `${seatName(state, seat)} made ${nameOf(state, makes)}${sheet}.${strives && ` They strive for “${strives}”.`}`;
  }),
  minorTelling(TraitsUnited, ({ character }, state: State) => `${nameOf(state, character)} has each trait once.`),
  telling(CharacterWritten, ({ character, part, text }, state: State) => {
    if (part === 'strives') return text ? `${nameOf(state, character)} now strives for “${text}”.` : null;
    return `${possessive(seatName(state, state.characters[character]?.seat ?? null))} character was named ${text}.`;
  }),
  telling(
    CharacterHanded,
    ({ character, seat }, state: State) => `${seatName(state, seat)} took over ${nameOf(state, character)}.`,
  ),
  telling(CharacterRetired, ({ character, retired }, state: State) => {
    return `${nameOf(state, character)} ${retired ? 'retired' : 'came out of retirement'}.`;
  }),
  telling(
    TraitWritten,
    ({ character, value }, state: State) => `${nameOf(state, character)} now ${changeText(value)}.`,
  ),
  telling(HarmAdjusted, ({ session, character }, state: State) => {
    return `${possessive(nameOf(state, character))} harm was set to ${harmOf(state, session, character)}.`;
  }),
  telling(EntriesAdded, ({ entries }, state: State) => {
    return `${namesOf(
      state,
      entries.map(({ character }) => character),
    )} went on the List, by hand.`;
  }),
  minorTelling(
    EntryMoved,
    ({ entry, to, other }, state: State) => `${entryName(state, entry)} was moved ${to} ${entryName(state, other)}.`,
  ),
  telling(EntryCrossed, ({ entry }, state: State) => `${entryName(state, entry)} was crossed off by hand.`),
  telling(EntryRestored, ({ entry }, state: State) => `${entryName(state, entry)} was restored.`),
];
