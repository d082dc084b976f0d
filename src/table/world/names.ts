// The ways in which a page's name is written.

import { EMBLEMS } from '../faces/emblems.ts';
import { spelt } from './words.ts';

/** As names, these need their capital. */
export const EVERYDAY =
  /^(a|an|i|he|so|will|may|mark|hope|rose|bill|art|grace|faith|dawn|chance|sue|rob|pat|lost|won|eli|anna|aina|satu|toivo|onni)$/;

/** What goes with a name, and is none by itself. The emblems know the trades, ranks and beasts. */
const EPITHETS = new Set(
  [
    ...Object.values(EMBLEMS),
    'lord lady dame duke duchess count countess baron baroness master mistress madam miss mister mr mrs ms dr st',
    'mother father brother sister uncle aunt granny doctor professor sergeant lieutenant major colonel chief agent',
    'old young little big great long tall poor good bad mad wild blind dead dark high first second last one two',
    'black white red green grey gray blue brown golden silver iron man woman boy girl',
    'herra rouva neiti isä äiti veli sisar setä täti kapteeni kuningas kuningatar tohtori pyhä vanha nuori pikku iso musta',
  ].flatMap((words) => words.split(' ')),
);

const isEveryday = (word: string): boolean => EPITHETS.has(word) || EVERYDAY.test(word);

/** "The Salt Ford" is also "Salt Ford", but "the troll" is not any troll. "St. Orla" is also "St Orla". */
export const spellings = (name: string): string[] => [
  ...new Set([name, name.replace(/^[Tt]he (?=\p{Lu})/u, ''), name.replaceAll('. ', ' ')]),
];

/** The words with a capital that a name begins with. "The Eel King" and "Vesna’s mother" describe, and have none. */
const NAMING = /^(?!(?:The|An?) )(?:\p{Lu}[\p{L}\p{M}'’-]*\.?(?<!['’]s)(?: |,|$)){1,5}/u;

/** "Captain Vesna Korr" may go by "Vesna", "Korr", "Captain Korr" and the like. The given name is first. */
export function shortNames(name: string): string[] {
  const words = NAMING.exec(name)?.[0].split(',')[0]?.trim().split(' ') ?? [];
  const isName = (word: string): boolean => word.length > 2 && !isEveryday(spelt(word).replace('.', ''));
  const pairs = words.flatMap((first, at) => words.slice(at + 1).map((second) => [first, second]));
  const short = [...words.filter(isName), ...pairs.filter((pair) => pair.some(isName)).map((pair) => pair.join(' '))];
  return short.filter((one) => one !== name);
}
