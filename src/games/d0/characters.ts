import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, type Version } from '../../log/versions.ts';
import { reviseTrait } from '../../table/character/edits.ts';
import { makeCharacter, type NewSheet } from '../../table/character/events.ts';
import type { SheetRules } from '../../table/game.ts';
import { findTwins, type Twins } from '../../table/twins.ts';
import { addMark, markOf, mend } from './marks.ts';
import { traitOf } from './sheet.ts';
import type { Character, D0State, TraitText } from './state.ts';
import { repeatIn, traitNamed, traitText, writeTraits } from './traits.ts';

export const packedMark = v.object({
  id: field.effect,
  character: field.id,
  kind: v.picklist(['consequence', 'sacrifice']),
  text: field.words,
  trait: v.nullable(field.effect),
});

/** What is spent, and points, belong to a table's own clock, and so go to no other. */
export const sheets: SheetRules<D0State> = {
  trait: traitText,
  describe: ({ attributes }: TraitText, retell = (text) => text) => ({
    note: attributes.flatMap(({ text }) => retell(text) || []).join(', '),
  }),
  extend(character): Character {
    return {
      ...character,
      aliases: {},
      marks: [],
      points: 0,
      paid: 0,
      stakes: [],
      staked: false,
      clock: character.stage,
    };
  },
  addTraits: (state, character: Character, traits: readonly TraitText[], { id }) =>
    writeTraits(state, character, traits, id),
  findTrait: (character: Character, id) => traitOf(character, id),
  putTrait(state, character: Character, id, next: Version<TraitText>, replaces) {
    const held = traitOf(character, id) ?? traitNamed(character, next.value.name);
    if (held && held.id !== id) character.aliases[id] = held.id;
    if (held) reviseTrait(state, character, held, next, replaces);
    else character.traits.push({ id, spent: null, uses: 0, lost: false, ...firstVersion(next.version, next.value) });
  },

  item: packedMark,
  items: (state, characters) =>
    characters.flatMap((character) =>
      (state.characters[character]?.marks ?? []).map(({ id, kind, text, trait, mended }) => {
        return { item: { id, character, kind, text, trait }, isOver: mended };
      }),
    ),
  addItem(state, { character, ...mark }: v.InferOutput<typeof packedMark>) {
    const sheet = state.characters[character];
    if (sheet && !markOf(sheet, mark.id)) addMark(sheet, { ...mark, auction: null, mended: false });
  },
  endItem: (state, { character, id }) => mend(state, character, id, true),
};

/** With no seat, it is one of the ST's. */
export const makeSheet = (
  name: string,
  seat: Id | null,
  traits: readonly TraitText[],
  drawn?: Pick<NewSheet, 'part' | 'deck'>,
): Action<D0State> => {
  const repeat = repeatIn(traits);
  return repeat ? () => repeat : makeCharacter({ ...drawn, name, traits: [...traits] }, seat);
};

export function twinCharacters(state: D0State): Twins | undefined {
  const inPlay = Object.values(state.characters).filter(({ retired }) => !retired);
  const names = inPlay.map(({ id, name }) => ({ id, name: plain(name.value) }));
  return findTwins(state, names, (a, b) => a.name === b.name);
}

/** "Thug 2", where there is a Thug. */
export function freeName(state: D0State, name: string): string {
  const taken = new Set(
    Object.values(state.characters).flatMap((other) => (other.retired ? [] : plain(other.name.value))),
  );
  const stem = name.replace(/ \d+$/, '');
  let free = name;
  for (let number = 2; taken.has(plain(free)); number++) free = `${stem} ${number}`;
  return free;
}
