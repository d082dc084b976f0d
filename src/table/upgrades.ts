// What only earlier releases wrote, read as today's. Each game has its own beside these.
import * as v from 'valibot';
import * as field from '../log/fields.ts';
import type { Id } from '../log/ids.ts';
import { defineUpgrade, type NewEvent } from '../log/kind.ts';
import type { Version } from '../log/versions.ts';
import type { CardV1 } from './card/code.ts';
import { stampOf, versionStamp } from './character/edits.ts';
import type { TraitText } from './character/record.ts';
import { type Arrival, SnapshotArrived } from './snapshot/arrival.ts';
import { type PackedCharacter, packedPage } from './snapshot/snapshot.ts';

export const arrival = (given: Partial<Arrival>): NewEvent =>
  SnapshotArrived.create({
    from: '',
    by: 'card',
    seat: null,
    fresh: [],
    characters: [],
    items: [],
    pages: [],
    ...given,
  });

export const pagesCarried = defineUpgrade(
  'page.carry',
  v.object({ from: field.name, pages: field.list(packedPage) }),
  (body) => arrival({ ...body, by: 'inheritance' }),
);

/** `saw` is the versions that it replaces. */
type OldField<T> = Version<T> & { saw?: Id[] };

interface OldSheet {
  id: Id;
  name?: OldField<string>;
  aim?: OldField<string>;
  traits: (OldField<TraitText> & { id: Id })[];
}

/** An edited field has outgrown its first version, though nothing said so. `ended` are ids of any kind. */
export function upgradeSheet({ id, name, aim, traits }: OldSheet, ended: readonly Id[] = []): PackedCharacter {
  const fields = [{ ...name, id: 'name' }, { ...aim, id: 'aim' }, ...traits];
  const stamps = fields.flatMap(({ id: field, version, saw = [] }) => {
    if (!version) return [];
    const own = versionStamp(id, field, version);
    return [id, ...saw].map((one) => versionStamp(id, field, one)).filter((stamp) => stamp !== own);
  });
  const bare = <T>({ version, value }: Version<T>): Version<T> => ({ version, value });
  return {
    id,
    ...(name && { name: bare(name) }),
    ...(aim && { aim: bare(aim) }),
    traits: traits.map((trait) => ({ id: trait.id, ...bare(trait) })),
    outdated: [...new Set([...stamps, ...ended.map(stampOf)])].join(''),
    isPartial: true,
  };
}

/** Such a card has every trait that stands, and the last three that do not. */
export function upgradeCard(card: CardV1, sheet: Omit<OldSheet, 'id'>, ended: readonly Id[] = []): PackedCharacter {
  const { id, seen, emblem, colour, pronouns } = card;
  const gone = sheet.traits.filter(({ value }) => value.removed).flatMap((trait) => [trait.id, trait.version]);
  const traits = sheet.traits.filter(({ value }) => !value.removed);
  const { isPartial: _, ...packed } = upgradeSheet({ ...sheet, id, traits }, [...seen, ...gone, ...ended]);
  return { ...packed, look: { emblem, colour }, ...(pronouns && { pronouns }) };
}
