import type { Teller } from '../../table/chronicle.ts';
import type { Id } from '../../table/ids.ts';
import { listed, plain } from '../../table/words.ts';
import { SuggestionAnswered } from './conflict/answers.ts';
import { type FantasyState, nameOf, type TraitText, traitsOf } from './state.ts';

const words = ({ name, value }: TraitText): string => `“${name}” ${value}`;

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
    const now = new Map(once.map(({ id, value }) => [id, value]));
    const text = before ? changes(before, now) : `Began with ${listed([...now.values()].map(words)) || 'no traits'}`;
    before = now;
    if (!text) return { text: null, minor: true };
    const why = SuggestionAnswered.is(event) ? `, after losing to ${nameOf(state, event.body.by)}` : '';
    return { text: `${text}${why}.`, minor: false };
  };
}

function changes(before: ReadonlyMap<Id, TraitText>, now: ReadonlyMap<Id, TraitText>): string {
  const said: string[] = [];
  for (const [id, trait] of now) {
    const was = before.get(id);
    if (!was) said.push(`Gained ${words(trait)}`);
    else if (was.name !== trait.name) said.push(`${words(was)} became ${words(trait)}`);
    else if (was.value !== trait.value) said.push(`“${trait.name}” went from ${was.value} to ${trait.value}`);
  }
  for (const [id, was] of before) if (!now.has(id)) said.push(`Lost ${words(was)}`);
  return said.join('. ');
}
