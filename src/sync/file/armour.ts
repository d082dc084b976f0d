import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';

const BEGIN = 'BEGIN BRASS MIRROR FILE';
const END = 'END BRASS MIRROR FILE';
const LINE = /.{1,64}/g;

/** What a mail's source and a web page make of spaces, quoting marks and line ends. */
const MARKUP = /=(20|0[9AD]|C2|A0)|&(gt|nbsp|#\d+);|<\/?(br|p|div)\s?\/?>/g;

/** Only the letters of base64 count, so quoting marks, line ends, spaces and invisible characters change nothing. */
const lettersOf = (text: string): string => text.replace(MARKUP, '').replace(/[^A-Za-z0-9+/]+/g, '');

/** Bytes as text that survives mail, chat and editors, under a note for whoever opens it. */
export function armour(note: string, bytes: Uint8Array): string {
  // Chat apps read the - and _ of base64url as dashes and italics.
  const lines = toBase64Url(bytes).replaceAll('-', '+').replaceAll('_', '/').match(LINE) ?? [];
  // The note holds a table's name, which could spell a marker.
  const safeNote = isArmoured(note) ? note.toLowerCase() : note;
  return [safeNote, '', BEGIN, ...lines, END, ''].join('\n');
}

/** The bytes of every block in the text. Null stands for a block that lost its start or its end. */
export function unarmour(text: string): (Uint8Array | null)[] {
  const [before = '', ...blocks] = lettersOf(text).split(lettersOf(BEGIN));
  const read = blocks.map((block) => {
    const [letters = '', ...after] = block.split(lettersOf(END));
    if (after.length !== 1) return null;
    const whole = letters.length % 4 === 1 ? `${letters}A` : letters;
    return fromBase64Url(whole.replaceAll('+', '-').replaceAll('/', '_'));
  });
  return before.includes(lettersOf(END)) ? [null, ...read] : read;
}

/** Whether the text holds a file or a piece of one, whole or not. */
export const isArmoured = (text: string): boolean => lettersOf(text).includes('BRASSMIRRORFILE');

/** Whether a file may begin so: with its note or its marker, after whatever a mail has put first. */
export const isStartOfFile = (text: string): boolean => /BRASSMIRROR/i.test(lettersOf(text));

/** All that counts in a file is ASCII, so dropping zero bytes reads UTF-16 and UTF-32 too, with or without a BOM. */
export const textOf = (file: Uint8Array): string => new TextDecoder().decode(file.filter((byte) => byte !== 0));
