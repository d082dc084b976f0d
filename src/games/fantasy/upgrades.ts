// What only earlier releases wrote, read as today's.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineUpgrade, type Upgrade } from '../../log/kind.ts';
import type { CardV1 } from '../../table/card/code.ts';
import { CharacterHanded, CharacterMade, CharacterWritten } from '../../table/character/events.ts';
import type { PackedCharacter, Snapshot } from '../../table/snapshot/snapshot.ts';
import { arrival, pagesCarried, upgradeCard, upgradeSheet } from '../../table/upgrades.ts';
import { POOL_DECK } from './conflict/offers.ts';
import { traitName, traitText, traitValue } from './fields.ts';
import { CharacterAdopted } from './heirs/adoption.ts';
import { earnedEntry } from './sheets.ts';

// Whether a character was the GM's used to be stored.
const npc = v.boolean();
const part = v.picklist(['name', 'strives']);
const carried = { version: field.id, saw: field.list(field.id) };
const packedSheet = v.object({
  id: field.id,
  npc,
  words: field.list(v.object({ part, text: field.words, ...carried })),
  traits: field.list(v.object({ trait: field.effect, value: traitText, ...carried })),
});

function unpacked({ id, words, traits }: v.InferOutput<typeof packedSheet>): PackedCharacter {
  const [name, aim] = part.options.map((wanted) => {
    const found = words.find((one) => one.part === wanted);
    return found && { ...found, value: found.text };
  });
  return upgradeSheet({ id, name, aim, traits: traits.map((one) => ({ ...one, id: one.trait })) });
}

export const upgrades: Upgrade[] = [
  pagesCarried,
  defineUpgrade(
    'character.make',
    v.object({
      name: field.text(field.LIMITS.name),
      named: v.boolean(),
      npc,
      seat: field.id,
      strives: field.words,
      traits: field.list(v.object({ name: traitName, value: traitValue })),
    }),
    ({ name, named, seat, strives: aim, traits }) =>
      CharacterMade.create({
        name,
        named,
        seat,
        aim,
        traits: traits.map((trait) => ({ ...trait, removed: false })),
        deck: named ? [] : POOL_DECK,
      }),
  ),
  defineUpgrade(
    'character.write',
    v.object({ character: field.id, part, text: field.words, replaces: field.list(field.id) }),
    ({ part, ...rest }) => CharacterWritten.create({ ...rest, field: part === 'name' ? part : 'aim' }),
  ),
  defineUpgrade('character.hand', v.object({ character: field.id, seat: field.id, npc }), ({ character, seat }) =>
    CharacterHanded.create({ character, seat }),
  ),
  defineUpgrade(
    'character.adopt',
    v.object({ session: field.id, character: field.id, seat: field.id, npc, entry: v.nullable(field.effect) }),
    ({ npc: _, ...rest }) => CharacterAdopted.create(rest),
  ),
  defineUpgrade(
    'character.carry',
    v.object({
      characters: v.array(v.object({ ...packedSheet.entries, seat: field.id, by: field.name })),
      entries: v.array(earnedEntry),
    }),
    ({ characters, entries }) =>
      arrival({
        by: 'inheritance',
        characters: characters.map((one) => ({ ...unpacked(one), left: { seat: one.seat, by: one.by } })),
        items: entries,
      }),
  ),
  defineUpgrade(
    'visit.arrive',
    v.object({
      /** A card gave its character's id and name for these two. */
      table: field.id,
      name: field.name,
      seat: field.id,
      characters: field.list(v.object({ ...packedSheet.entries, isNew: v.boolean() })),
      entries: field.list(earnedEntry),
      crossed: field.list(v.object({ entry: field.effect, version: field.id })),
    }),
    ({ seat, characters, entries, crossed }) =>
      arrival({
        seat,
        characters: characters.map(unpacked),
        items: entries,
        fresh: [...characters.filter(({ isNew }) => isNew), ...entries].map(({ id }) => id),
        ended: crossed.map(({ entry }) => entry),
      }),
  ),
];

// A version is left out where it is the first. A removed trait's value is negative.
const version = v.optional(field.id);
const sheetV1 = v.tuple([
  v.tuple([field.name, version]),
  v.tuple([field.words, version]),
  field.list(v.tuple([field.effect, traitName, field.whole(-99, 99), version])),
  field.list(v.tuple([field.effect, field.whole(0, 2 ** 40)])),
  field.list(v.tuple([field.effect, field.id])),
]);

export function readCardV1(card: CardV1): Snapshot | null {
  const read = v.safeParse(sheetV1, card.sheet);
  if (!read.success) return null;
  const [named, aimed, kept, entries, crossed] = read.output;
  const [name, aim] = [named, aimed].map(([value, version = card.id]) => ({ value, version }));
  const traits = kept.map(([id, name, value, version = card.id]) => {
    return { id, version, value: { name, value: Math.abs(value), removed: value < 0 } };
  });
  const ended = crossed.map(([entry]) => entry);
  const items = entries.map(([id, seconds]) => ({ id, character: card.id, time: seconds * 1000 }));
  return { characters: [upgradeCard(card, { name, aim, traits }, ended)], items, pages: [] };
}
