// What a GM prepares. It belongs to a phone, and none of it is in any log until it is brought on.

import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Refusal } from '../../log/gate.ts';
import { refuse } from '../../log/gate.ts';
import { type Id, idFromBytes } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';

export const FILE_FORMAT = 1;
export const MOST_BYTES = 20e6;
export const MOST_LETTERS = 200_000;
export const MOST_LINES = 10_000;

/** Of each kind: characters, scenes, handouts, cards, and one character's secrets. */
const MOST_ITEMS = 100;

/** The kinds that every browser decodes, none of which can hold a script. */
const PICTURE_URL = /^data:image\/(jpeg|png|webp|gif);base64,/;

const picture = v.optional(v.pipe(v.string(), v.regex(PICTURE_URL)));
const long = field.prose(field.LIMITS.note);
const some = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> => field.list(item, MOST_ITEMS);

const preparedSchema = v.object({
  /** "Vesna: poisoner 5, proud 3". The game's pen reads it. */
  line: field.words,
  secrets: some(v.object({ kind: v.picklist(['trait', 'aim']), text: field.words })),
  /** The GM's. */
  notes: long,
  emblem: v.optional(field.name),
  /** The name that tables know it by, if it was renamed after it had come on. */
  was: v.optional(field.name),
  picture,
});

const sceneSchema = v.object({
  name: field.name,
  /** By name. The players' characters are there too, unless it names some of the ready-made ones. */
  who: some(field.name),
  /** The GM's. */
  notes: long,
  picture,
});

const handoutSchema = v.object({ title: field.name, text: long, picture });

export const scenarioSchema = v.object({
  id: field.id,
  /** Empty if it suits either. */
  game: field.text(field.LIMITS.name),
  title: field.text(field.LIMITS.name),
  pitch: field.words,
  situation: field.words,
  /** A deck's card is in English, as it is in a log. */
  draw: some(v.object({ text: field.words, characters: some(field.name) })),
  /** For the players to pick up. */
  ready: some(preparedSchema),
  /** The GM's. */
  others: some(preparedSchema),
  scenes: some(sceneSchema),
  handouts: some(handoutSchema),
  /** The GM's. */
  notes: long,
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type Prepared = v.InferOutput<typeof preparedSchema>;
export type Scene = v.InferOutput<typeof sceneSchema>;
export type Handout = v.InferOutput<typeof handoutSchema>;

export const blankScenario = (id: Id, game: string): Scenario => ({
  ...{ id, game, title: '', pitch: '', situation: '', notes: '' },
  ...{ draw: [], ready: [], others: [], scenes: [], handouts: [] },
});

/** The same at every table and in every run, so that a world gets one page for each. Stored, so frozen. */
export const idOf = (...names: string[]): Id => idFromBytes(sha256(utf8ToBytes(names.map(plain).join('\n'))));

export const TOO_LARGE: Refusal = refuse(
  'too-large',
  say('scenario.too-large', { size: MOST_BYTES / 1e6, letters: MOST_LETTERS, lines: MOST_LINES }),
);

/** With room to spare for a file's marks, so that whatever is kept can be saved and opened again. */
export function isTooLarge(scenario: Scenario): boolean {
  const text = JSON.stringify(scenario, (key, value) => (key === 'picture' ? undefined : value));
  return (
    text.length > MOST_LETTERS ||
    text.split(/\\n|",/).length > MOST_LINES ||
    JSON.stringify(scenario).length > MOST_BYTES - 3 * MOST_LETTERS
  );
}
