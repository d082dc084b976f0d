/** Letters that Unicode does not take apart, as they are typed on a keyboard without them. */
const SPELT: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ŧ: 't',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** Direction marks are unseen, come along with a pasted name, and would turn the rest of any sentence that holds it. */
export const unturned = (text: string): string => text.replace(/\p{Bidi_Control}/gu, '');

/** For comparing names as people do: whatever the case, accents and spacing. */
export const plain = (text: string): string =>
  unturned(text)
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => SPELT[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();

export const initialOf = (name: string): string => [...name.replace(/^(the|an?) /i, '')][0] ?? '';

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/**
 * Which way a text reads, if any of it runs right to left. Browsers go by the first letter, which is often a name's.
 * A word with a capital is likely a name, and so is one right-to-left word among others.
 */
export function directionOf(text: string): 'ltr' | 'rtl' | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return;
  const words = text.replace(/[\u2066-\u2068][^\u2069]*/g, '').match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const turned = words.filter((word) => RIGHT_TO_LEFT.test(word));
  const small = words.filter((word) => !/^\p{Lu}/u.test(word)).length - turned.length;
  return turned.length > 2 * small && (turned.length > 1 || turned[0] === words[0]) ? 'rtl' : 'ltr';
}
