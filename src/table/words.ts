export const count = (n: number, one: string, many: string = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

export const diceCount = (n: number): string => count(n, 'die', 'dice');

/** "Aino, Ben and Cleo". */
export const listed = (names: readonly string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;

export const possessive = (name: string): string => (name.endsWith('s') ? `${name}’` : `${name}’s`);

/** For comparing names as people do: whatever the case, accents and spacing. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();

export const initialOf = (name: string): string => [...name.replace(/^(the|an?) /i, '')][0] ?? '';
