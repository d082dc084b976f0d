// What only earlier releases wrote, read as today's.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineUpgrade, type Upgrade } from '../../log/kind.ts';
import type { CardV1 } from '../../table/card/code.ts';
import { CharacterMade, CharacterRetired, CharacterWritten } from '../../table/character/events.ts';
import type { Snapshot } from '../../table/snapshot/snapshot.ts';
import { arrival, pagesCarried, upgradeCard, upgradeSheet } from '../../table/upgrades.ts';
import * as own from './fields.ts';
import { traitText } from './traits.ts';

const seat = v.nullable(field.id);
const saw = v.object({ clock: field.id });
const carried = { version: field.effect, saw: field.list(field.effect) };
const markKind = v.picklist(['consequence', 'sacrifice']);

export const upgrades: Upgrade[] = [
  pagesCarried,
  defineUpgrade(
    'character.make',
    v.object({ name: field.name, seat, traits: field.list(traitText), part: v.exactOptional(field.words), saw }),
    ({ saw, ...rest }) => CharacterMade.create({ ...rest, named: true, aim: '', saw: { stage: saw.clock } }),
  ),
  defineUpgrade(
    'character.name',
    v.object({ character: field.id, name: field.name, replaces: field.list(field.id) }),
    ({ name, ...rest }) => CharacterWritten.create({ ...rest, field: 'name', text: name }),
  ),
  defineUpgrade('character.rename', v.object({ character: field.id, name: field.name }), ({ character, name }) =>
    CharacterWritten.create({ character, field: 'name', text: name }),
  ),
  defineUpgrade(
    'character.retire',
    v.object({ character: field.id, retired: v.boolean(), saw: v.object({ played: own.tally }) }),
    ({ character, retired }) => CharacterRetired.create({ character, retired }),
  ),
  defineUpgrade(
    'character.arrive',
    v.object({
      character: field.id,
      isNew: v.boolean(),
      seat,
      name: v.nullable(v.object({ value: field.name, ...carried })),
      traits: field.list(v.object({ trait: field.effect, value: traitText, ...carried })),
      marks: field.list(v.object({ id: field.effect, kind: markKind, text: field.words })),
      saw,
    }),
    ({ character: id, isNew, seat, name, traits, marks, saw }) => {
      // A trait that was sacrificed came as removed, in the version that it had.
      const lost = traits.filter((one) => one.value.removed && one.saw.includes(one.version));
      const sent = traits.map((one) => ({
        ...one,
        id: one.trait,
        ...(lost.includes(one) && { version: `${one.trait}:lost` }),
      }));
      return arrival({
        seat,
        characters: [{ ...upgradeSheet({ id, name: name ?? undefined, traits: sent }), keepsHolder: true }],
        items: marks.map((mark) => ({ ...mark, character: id, trait: null })),
        fresh: isNew ? [id] : [],
        saw: { stage: saw.clock },
      });
    },
  ),
];

// A version is left out where it is the first.
const version = v.optional(field.effect);
const SAYS = [null, 'how', 'why'] as const;
const attributes = field.list(v.tuple([field.whole(0, 2), own.short]), own.LIMITS.attributes);
const traitsV1 = field.list(v.tuple([field.effect, field.name, own.column, attributes, version]));
const marksV1 = field.list(v.tuple([field.effect, markKind, field.words]));
const sheetV1 = v.tuple([v.tuple([field.name, version]), traitsV1, traitsV1, marksV1]);

export function readCardV1(card: CardV1): Snapshot | null {
  const read = v.safeParse(sheetV1, card.sheet);
  if (!read.success) return null;
  const [[value, named = card.id], kept, gone, marks] = read.output;
  const traits = [...kept, ...gone].map(([id, name, column, said, version = id], at) => {
    const attributes = said.map(([says, text]) => ({ says: SAYS[says] ?? null, text }));
    return { id, version, value: { name, column, attributes, removed: at >= kept.length } };
  });
  const items = marks.map(([id, kind, text]) => ({ id, character: card.id, kind, text, trait: null }));
  return { characters: [upgradeCard(card, { name: { value, version: named }, traits })], items, pages: [] };
}
