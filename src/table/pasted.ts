// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours start with the escape character.
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\0\u200b\ufeff]/g;

/** The lines of a paste, whatever ended them, without what cannot be seen. */
export const pastedLines = (text: string): string[] =>
  text.replace(INVISIBLE, '').split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);

export interface Line {
  /** Its number, from 1. */
  at: number;
  text: string;
}
