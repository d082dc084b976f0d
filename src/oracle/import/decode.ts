import type { LegacyEncoding } from './limits.ts';

// Browsers and Node both have it, though the pure folders' types do not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** `guessed` is set where the bytes did not say what they are. */
export type Decoded = { text: string; guessed?: LegacyEncoding } | { refusal: string };

const NOT_TEXT: [string, string][] = [
  ['%PDF', 'This is a PDF. Open it, copy the table, and paste it here.'],
  [
    'PK\x03\x04',
    'This is a workbook, a document or a zip file. Save the sheet as CSV, or copy the table and paste it here.',
  ],
  ['\xd0\xcf\x11\xe0', 'This is an Excel or Word file. Save it as CSV, or copy the table and paste it here.'],
  ['{\\rtf', 'This is a rich text file. Save it as plain text, or copy the table and paste it here.'],
];

function decodeAs(encoding: string, bytes: Uint8Array, fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // Streaming avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function utf16Of(start: Uint8Array): string | undefined {
  const zeros = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if ((start[0] === 0xff && start[1] === 0xfe) || zeros(1) > start.length / 8 + zeros(0) * 4) return 'utf-16le';
  if ((start[0] === 0xfe && start[1] === 0xff) || zeros(0) > start.length / 8 + zeros(1) * 4) return 'utf-16be';
  return undefined;
}

/** Counts what real words never have: a symbol or a capital inside one, or a run of accents. */
const oddness = (text: string): number =>
  text.match(
    /\p{Ll}[^\0-\x7f\p{Ll}’–—…\s”»](?=\p{L})|\p{L}[^\0-\x7f\p{L}’–—…\s”»]|[À-ÿ]{3}|[a-z][а-я]|[а-я][a-z]|\d\p{Lu}(?<![A-Z])\d|\p{Lu}[ŠŽŸšž](?=\p{Ll})/gu,
  )?.length ?? 0;

export function decode(bytes: Uint8Array, chosen?: LegacyEncoding): Decoded {
  const start = bytes.subarray(0, 4096);
  const signature = String.fromCharCode(...start.subarray(0, 8));
  const known = NOT_TEXT.find(([magic]) => signature.startsWith(magic));
  if (known) return { refusal: known[1] };
  const utf16 = utf16Of(start);
  if (utf16) return { text: decodeAs(utf16, bytes) };
  if (start.filter((byte) => byte < 9).length > 3 + start.length / 100)
    return { refusal: 'This is not a text file. Copy the table and paste it here.' };
  const utf8 = decodeAs('utf-8', bytes);
  const damaged = utf8.split('\ufffd').length - 1;
  // One bad byte among many good letters is damage, and not another encoding.
  if (!chosen && (damaged === 0 || utf8.replace(/[\0-\x7f\ufffd]+/g, '').length > damaged * 2)) return { text: utf8 };
  const likely = (['windows-1252', 'macintosh', 'windows-1251'] as const).map((encoding) => ({
    encoding,
    odd: oddness(decodeAs(encoding, bytes.subarray(0, 50_000))),
  }));
  const guessed = chosen ?? likely.sort((a, b) => a.odd - b.odd)[0]?.encoding ?? 'windows-1252';
  return { text: decodeAs(guessed, bytes), guessed };
}
