import * as v from 'valibot';
import { type Heading, hex, TagValue, Whole } from './event.ts';

const MOST_VALUES = 32;
const MOST_FILTERS = 4;

const listOf = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(item), v.maxLength(MOST_VALUES));

const isSearchable = (tag: string): boolean => /^#[a-z]$/i.test(tag);

const FilterSchema = v.pipe(
  v.objectWithRest(
    {
      ids: v.optional(listOf(hex(32))),
      authors: v.optional(listOf(hex(32))),
      kinds: v.optional(listOf(Whole)),
      since: v.optional(Whole),
      until: v.optional(Whole),
      limit: v.optional(Whole),
    },
    listOf(TagValue),
  ),
  v.maxEntries(10),
  v.transform(({ ids, authors, kinds, since, until, limit, ...rest }) => ({
    ids,
    authors,
    kinds,
    since,
    until,
    limit,
    tags: Object.entries(rest)
      .filter(([key]) => isSearchable(key))
      .map(([key, values]) => ({ name: key.slice(1), values })),
  })),
);

export const FiltersSchema = v.pipe(v.array(FilterSchema), v.minLength(1), v.maxLength(MOST_FILTERS));

export type Filter = v.InferOutput<typeof FilterSchema>;

/** A filter that names nothing would hand its sender every table's traffic. */
export const isNarrow = ({ ids, authors, tags }: Filter): boolean => Boolean(ids || authors || tags.length);

/** What an event can be looked up by. */
export const keysOn = ({ id, pubkey, tags }: Heading): string[] => [
  id,
  pubkey,
  ...tags.filter(([name]) => isSearchable(`#${name}`)).map(([name, value = '']) => `#${name} ${value}`),
];

/** An event that matches the filter has one of these among its keys. Every table uses the same few `d` tags. */
export function keysOf({ tags, authors, ids }: Filter): string[] {
  const tag = tags.find(({ name }) => name !== 'd') ?? (authors || ids ? undefined : tags[0]);
  return tag ? tag.values.map((value) => `#${tag.name} ${value}`) : (ids ?? authors ?? []);
}

export function matches({ ids, authors, kinds, since, until, tags }: Filter, event: Heading): boolean {
  return (
    tags.every(({ name, values }) => event.tags.some((tag) => tag[0] === name && values.includes(tag[1] ?? ''))) &&
    (kinds?.includes(event.kind) ?? true) &&
    (ids?.includes(event.id) ?? true) &&
    (authors?.includes(event.pubkey) ?? true) &&
    event.created_at >= (since ?? 0) &&
    event.created_at <= (until ?? event.created_at)
  );
}
