import { SuggestionAnswered } from '../../../games/fantasy/conflict/answers.ts';
import type { FantasyState, TraitText } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import type { Teller } from '../../../log/telling.ts';
import { plain } from '../../../log/text.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { quoted } from '../words/conflict.ts';

const words = ({ name, value }: TraitText): string => `${quoted(name)} ${value}`;

const beginning = (traits: TraitText[]): string =>
  traits.length > 0 ? t('Began with {traits}', { traits: traits.map(words) }) : t('Began with no traits');

/**
 * Tells only what became of one character's traits. It compares the sheet after each event, and so misses no way of
 * changing one. Good for a single replay.
 */
export function traitTeller(character: Id): Teller<FantasyState> {
  let before: Map<Id, TraitText> | null = null;
  return (event, state) => {
    const sheet = state.characters[character];
    if (!sheet) return { text: null, minor: true };
    // Two sheets that are to be merged each have their copy of a trait until then.
    const traits = traitsOf(sheet);
    const said = traits.map(({ value }) => plain(words(value)));
    const once = traits.filter((_, at) => said.indexOf(said[at] ?? '') === at);
    const now = new Map(
      once.map(({ id, value }) => [id, { ...value, name: traitName(state.characters[character], value.name) }]),
    );
    const text = before ? changes(before, now) : beginning([...now.values()]);
    before = now;
    if (!text) return { text: null, minor: true };
    if (!SuggestionAnswered.is(event)) return { text: `${text}.`, minor: false };
    return {
      text: t('{change}, after losing to {name}.', { change: text, name: nameOf(state, event.body.by) }),
      minor: false,
    };
  };
}

function changes(before: ReadonlyMap<Id, TraitText>, now: ReadonlyMap<Id, TraitText>): string {
  const said: string[] = [];
  for (const [id, trait] of now) {
    const was = before.get(id);
    if (!was) said.push(t('Gained {trait}', { trait: words(trait) }));
    else if (was.name !== trait.name) said.push(t('{old} became {trait}', { old: words(was), trait: words(trait) }));
    else if (was.value !== trait.value)
      said.push(t('“{trait}” went from {was} to {value}', { trait: trait.name, was: was.value, value: trait.value }));
  }
  for (const [id, was] of before) if (!now.has(id)) said.push(t('Lost {trait}', { trait: words(was) }));
  return said.join('. ');
}
