import { type Messages, setupI18n } from '@lingui/core';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Arg, Message } from '../log/message.ts';
import { directionOf } from '../log/text.ts';
import { type Catalogue, storedKey } from './catalogue.ts';

/** `context` is no argument: it tells translators apart two messages whose English is the same. */
export type Args = Readonly<Record<string, Arg | boolean | null | undefined>>;

const spoken = signal({ language: 'en', catalogues: [] as readonly Catalogue[] });

export const language: ReadonlySignal<string> = computed(() => spoken.value.language);

/** The phone's own region where it fits the language, so that dates read as its owner is used to. */
export const locale = (): string =>
  globalThis.navigator?.languages?.find((tag) => tag.split('-')[0] === language.value) ?? language.value;

const voice = computed(() => {
  const messages: Messages = {};
  for (const { listed, named } of spoken.value.catalogues) {
    // A built catalogue spares the brackets round a message with no arguments.
    for (const [key, message] of [...listed.entries(), ...Object.entries(named)])
      if (message) messages[key] = typeof message === 'string' && listed.length > 0 ? [message] : message;
  }
  const tag = language.value;
  const i18n = setupI18n({ locale: tag, locales: locale(), messages: { [tag]: messages } });
  return { i18n, messages };
});

// Slow to make, so each waits until it is wanted. The app's English has no comma before "and".
const joinerOf = (type: Intl.ListFormatType): ReadonlySignal<Intl.ListFormat> =>
  computed(() => new Intl.ListFormat(language.value === 'en' ? 'en-GB' : language.value, { type }));
const joiners = { and: joinerOf('conjunction'), or: joinerOf('disjunction') };

export function speak(language: string, catalogues: readonly Catalogue[]): void {
  const was = spoken.peek();
  const isSame =
    was.catalogues.length === catalogues.length && catalogues.every((one, at) => one === was.catalogues[at]);
  // Every screen is drawn again when this changes.
  if (was.language !== language || !isSame) spoken.value = { language, catalogues };
}

/** Right-to-left text would otherwise pull the numbers and names beside it into its own order. */
export function isolated(text: string): string {
  const direction = directionOf(text);
  if (!direction || /^[\u2066-\u2068][^\u2069]*\u2069$/.test(text)) return text;
  // The first of these goes by the first letter, which is enough where all run one way.
  const opening = !/\p{sc=Latin}/u.test(text) ? '\u2068' : direction === 'rtl' ? '\u2067' : '\u2066';
  return `${opening}${text}\u2069`;
}

type Part = string | false | null | undefined;

/** Those of the parts that are there, each in its own direction. */
export const joined = (parts: readonly Part[], by: string): string =>
  parts.flatMap((part) => (part ? isolated(part) : [])).join(by);

export const dotted = (...parts: Part[]): string => joined(parts, ' · ');

/** The `dir` of an element that holds people's text. */
export const dirOf = (content: unknown): 'ltr' | 'rtl' | 'auto' =>
  (typeof content === 'string' && directionOf(content)) || 'auto';

/** "Aino, Ben and Cleo". */
export const listed = (items: readonly string[], joiner: 'and' | 'or' = 'and'): string =>
  joiners[joiner].value.format(items.map(isolated));

// Lingui decodes escapes in its result, and `rich` reads tags there. What people typed must pass both untouched.
const masked = (text: string): string => isolated(text).replaceAll('\\', '\uFDD0').replaceAll('<', '\uFDD1');
export const unmasked = (text: string): string => text.replaceAll('\uFDD0', '\\').replaceAll('\uFDD1', '<');

function plainly(arg: Args[string]): unknown {
  if (typeof arg === 'string') return masked(arg);
  if (typeof arg !== 'object' || arg === null) return arg;
  return masked('code' in arg ? format(arg) : listed(arg.map((item) => format(item))));
}

/** With its tags, and its arguments still masked. */
export function formatTagged(message: string, args: Args = {}): string {
  const values = Object.fromEntries(Object.entries(args).map(([name, arg]) => [name, plainly(arg)]));
  return voice.value.i18n._(String(message), values);
}

/** A whole message in ICU's syntax, written out at the call so that the build finds it. See docs/languages.md. */
export const t = (english: string, args?: Args): string => unmasked(formatTagged(english, args));

/** What the rules said, in this phone's language. A string is someone's own words, and stays as it is. */
export function format(said: Message | string): string;
export function format(said: Message | string | undefined): string | undefined;
export function format(said: Message | string | undefined): string | undefined {
  return typeof said === 'object' ? unmasked(formatTagged(said.code, said.args)) : said;
}

/** For text that may be the app's own `stored` English: a card of a built-in deck, or a default name. */
export const translate = (text: string): string => translationOf(storedKey(text)) ?? text;

export const translationOf = (key: string): string | undefined =>
  Object.hasOwn(voice.value.messages, key) ? voice.value.i18n._(key) : undefined;
