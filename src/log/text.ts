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
