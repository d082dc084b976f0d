import * as v from 'valibot';
import { EFFECT_PATTERN, ID_PATTERN } from './ids.ts';
import { coded, type Message, say } from './message.ts';
import { unturned } from './text.ts';

/** Far above real use: they only keep a slip of the thumb or a paste from swamping every phone. */
export const LIMITS = { name: 200, words: 2_000, note: 50_000, dice: 200, items: 1_000, events: 200_000 } as const;

// A lone surrogate does not survive UTF-8, so this phone would show other text than the rest.
const tidy = (text: string): string => text.trim().replace(/\p{Surrogate}/gu, '\uFFFD');

/** The limit is in UTF-16 units, as the first release reads it. People count characters, so they are told in those. */
function tooLong(text: string, limit: number): string {
  const characters = new Intl.Segmenter();
  let fits = 0;
  // From a short piece each time, since V8 copies the whole text for each character that it finds.
  for (let end = 0; ; fits++) {
    end += characters.segment(text.slice(end, end + 64)).containing(0)?.segment.length ?? limit;
    if (end > limit) break;
  }
  return coded(fits === limit ? say('field.too-long', { limit }) : say('field.too-wide', { fits }));
}

/** Text that stands by itself, as it was written. */
export const prose = (limit: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.transform(tidy),
    // A letter and its accent can come as two, and mostly go into one.
    v.transform((typed) => (typed.length > limit && typed.length <= 4 * limit ? typed.normalize() : typed)),
    v.maxLength(limit, ({ input }) => tooLong(input, limit)),
  );

/** Text that the app may put into a sentence. */
export const text = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.transform(unturned), prose(limit));

export const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(coded(say('field.whole', { min, max }))),
    v.check((n) => Number.isInteger(n) && n >= min && n <= max, coded(say('field.whole', { min, max }))),
  );

export const list = <T>(item: v.GenericSchema<T>, limit: number = LIMITS.items): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(limit, coded(say('field.too-many', { limit }))));

export const id: v.GenericSchema<string> = v.pipe(v.string(), v.regex(ID_PATTERN));
export const effect: v.GenericSchema<string> = v.pipe(v.string(), v.regex(EFFECT_PATTERN));
export const words: v.GenericSchema<string> = text(LIMITS.words);
export const required = (message: Message): v.GenericSchema<string> =>
  v.pipe(text(LIMITS.name), v.regex(/[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u, coded(message)));
export const name: v.GenericSchema<string> = required(say('field.no-name'));
