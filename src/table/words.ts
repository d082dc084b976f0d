export const count = (n: number, one: string, many: string = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

export const diceCount = (n: number): string => count(n, 'die', 'dice');

export const ordinal = (n: number): string =>
  `${n}${(Math.floor(n / 10) % 10 !== 1 && ['st', 'nd', 'rd'][(n % 10) - 1]) || 'th'}`;

/** "Aino, Ben and Cleo". */
export const listed = (names: readonly string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;

export const possessive = (name: string): string => (name.endsWith('s') ? `${name}’` : `${name}’s`);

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
