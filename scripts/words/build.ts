import { relative } from 'node:path';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import type { Catalogue, Compiled } from '../../src/words/catalogue.ts';
import { callsIn } from './calls.ts';
import { compile } from './icu.ts';
import { english, idOf, type Message, readMessages } from './messages.ts';
import { readTranslations, translatedLanguages } from './translations.ts';

let messages = new Map<string, Message>();

export const sourcePath = (module: string): string => relative('.', module).replaceAll('\\', '/');

/** Puts a number in place of each message's English or code, so that a phone fetches only its own language to play. */
export const numberMessages = (): Plugin => ({
  name: 'number-messages',
  apply: 'build',
  enforce: 'pre',
  buildStart() {
    // A worker's build starts inside the app's.
    if (messages.size > 0) return;
    const read = readMessages();
    if (read.faults.length > 0) this.error(read.faults.join('\n'));
    messages = read.messages;
  },
  transform(source, module) {
    if (!/^src\/.*\.tsx?$/.test(sourcePath(module))) return null;
    const changed = new MagicString(source);
    for (const { marker, text, context, span, contextSpan } of callsIn(module, source)) {
      if (marker === 'stored') continue;
      const id = marker === 'say' ? idOf(text, english[text ?? ''] ?? null) : idOf(context, text);
      changed.overwrite(...span, JSON.stringify(messages.get(id)?.key));
      if (contextSpan) changed.overwrite(...contextSpan, '0');
    }
    return changed.hasChanged() ? { code: changed.toString(), map: null } : null;
  },
});

/** For each language, a catalogue for each part. What a language lacks is in English. */
export function catalogues(partOf: (file: string) => string): Record<string, Record<string, Catalogue>> {
  const inParts = (translations: Map<string, string>): Record<string, Catalogue> => {
    const parts: Record<string, { listed: (Compiled | 0)[]; named: Record<string, Compiled> }> = {};
    for (const [id, { english: source, key, isStored, files }] of messages) {
      const text = translations.get(id) || source;
      if (isStored && text === source) continue;
      const users = new Set(files.map(partOf));
      // Every part rests on the shell, and that on the page.
      const base = ['page', 'shell'].find((part) => users.has(part));
      for (const part of base ? [base] : users) {
        parts[part] ??= { listed: [0], named: {} };
        const { listed, named } = parts[part];
        const compiled = isStored ? text : compile(text);
        if (typeof key === 'string') named[key] = compiled;
        else listed.push(...Array<0>(key - listed.length).fill(0), compiled);
      }
    }
    return parts;
  };
  return Object.fromEntries([
    ['en', inParts(new Map())],
    ...translatedLanguages().map((language) => [language, inParts(readTranslations(language))]),
  ]);
}
