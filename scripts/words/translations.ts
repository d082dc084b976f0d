import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import PO from 'pofile';
import { slotsOf } from './icu.ts';
import { idOf, type Message, optionalIn } from './messages.ts';

/** Each file in `locales/` is one. English is the source's own. */
export const translatedLanguages = (): string[] =>
  readdirSync('locales')
    .filter((file) => file.endsWith('.po'))
    .map((file) => file.replace('.po', ''));

const poOf = (language: string): PO => PO.parse(readFileSync(`locales/${language}.po`, 'utf8'));

/** By `idOf`. What is not yet translated is an empty string. */
export const readTranslations = (language: string): Map<string, string> =>
  new Map(poOf(language).items.map(({ msgctxt, msgid, msgstr }) => [idOf(msgctxt, msgid), msgstr[0] ?? '']));

export function faultInTranslation({ english, context, isStored }: Message, translation: string): string | null {
  if (!translation) return 'is not translated';
  if (isStored) return null;
  const slots = (message: string): string =>
    String(slotsOf(message).filter((name) => !optionalIn(context).includes(name)));
  try {
    return slots(translation) === slots(english) ? null : `takes {${slots(english)}}, not {${slots(translation)}}`;
  } catch (error) {
    return (error as Error).message;
  }
}

export function faultsIn(translations: Map<string, string>, messages: Map<string, Message>): string[] {
  const unused = [...translations.keys()].filter((id) => !messages.has(id)).map((id) => `“${id}” is not used`);
  return [...messages]
    .flatMap(([id, message]) => {
      const fault = faultInTranslation(message, translations.get(id) ?? '');
      return fault ? [`“${message.english}” ${fault}`] : [];
    })
    .concat(unused);
}

/** Gives a language's file exactly today's messages, in the source's order. Makes the file if there is none. */
export function writeTranslations(language: string, messages: Map<string, Message>, known: Map<string, string>): void {
  const po = translatedLanguages().includes(language) ? poOf(language) : new PO();
  po.headers = {
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  const before = new Map(po.items.map((item) => [idOf(item.msgctxt, item.msgid), item]));
  po.items = [...messages].map(([id, { english, context, files }]) =>
    Object.assign(before.get(id) ?? new PO.Item(), {
      msgid: english,
      msgctxt: context,
      msgstr: [known.get(id) ?? ''],
      references: files.slice(0, 1),
    }),
  );
  writeFileSync(`locales/${language}.po`, po.toString());
}
