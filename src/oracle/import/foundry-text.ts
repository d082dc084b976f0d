import { say } from '../../log/message.ts';
import { asName } from '../random-table.ts';
import { excerpt, type Place, type Reader } from './found.ts';
import { htmlToText } from './markup.ts';

/** Table names by id, for the rows that point to other tables in the same file. */
export type Names = Map<string, string>;

const NESTED = String.raw`[^[\]]{0,200}(?:\[[^[\]]{0,50}\][^[\]]{0,50}){0,5}`;
const INLINE_ROLL = new RegExp(String.raw`\[\[(?:/(\w{1,20}) )?(${NESTED})\]\](?:\{([^{}]*)\})?`, 'g');
const ENRICHER = new RegExp(String.raw`[@&](\w{1,30})\[(${NESTED})\](?:\{([^{}]*)\})?`, 'g');
const DOCUMENT = /^(UUID|Embed|Compendium|RollTable|Actor|Item|JournalEntry|Scene|Macro|Cards|Playlist)$/i;
const TELLING_OPTION = /^(type|ability|skill|tool|formula|distance|condition|rule|dc)$/;

const idIn = (address: string): string => address.slice(address.lastIndexOf('.') + 1);

/** An address names its kind of document. Older ones name only a compendium, whose own name must tell. */
export function isTableAddress(address: string, names: Names): boolean {
  const holder = address.split('.').at(-2) ?? '';
  return (
    names.has(idIn(address)) || /(?:^|[\W_]|[Rr]oll(?:able)?)[Tt]ables?(?![a-z])|[a-z]Tables?(?![a-z])/.test(holder)
  );
}

export const referenceFor = (address: string, label: string, names: Names): string =>
  `[${names.get(idIn(address)) ?? asName(label || idIn(address))}]`;

/** "type:reflex|dc:20|basic:true" and "prone apply=false", without what only steers Foundry. */
const withoutOptions = (inside: string): string =>
  inside
    .replace(/#.*/, '')
    .replace(/(\w{1,30})[:=]("[^"]*"|[^\s|]*)/g, (_option, key: string, value: string) =>
      TELLING_OPTION.test(key) ? `${key === 'dc' ? 'DC ' : ''}${value.replaceAll('"', '')}` : '',
    )
    .replace(/[|[\]]/g, ' ')
    .trim();

/** Foundry's links and inline rolls, such as `@UUID[RollTable.abc]{Omens}` and `[[/r 1d4]]`. */
export function plainText(html: string, at: Place, names: Names, reader: Reader): string {
  return htmlToText(html)
    .replace(INLINE_ROLL, (written, _command, formula: string, label?: string) => {
      reader.notRun(at, written);
      return label ?? withoutOptions(formula.replace(/\[[^[\]]*\]/g, ''));
    })
    .replace(ENRICHER, (written, kind: string, inside: string, label = '') => {
      if (!DOCUMENT.test(kind)) return label || withoutOptions(inside);
      const address = `${kind}.${(/^(UUID|Embed)$/i.test(kind) ? inside.replace(/ .*/, '') : inside).replace(/#.*/, '')}`;
      if (isTableAddress(address, names)) return referenceFor(address, label, names);
      // An id is 16 letters and digits. Older links have the document's name in its place.
      if (label || !/^[a-z\d]{16}$/i.test(idIn(address))) return label || idIn(address);
      reader.note(at, say('import.namelessLink', { text: excerpt(written) }));
      return reader.words.link;
    });
}
