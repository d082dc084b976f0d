import { analyse } from 'chardet';
import { type Message, say } from '../../log/message.ts';
import { LEGACY_ENCODINGS, type LegacyEncoding } from './limits.ts';

// Browsers and Node both have it, though the pure folders' types do not.
declare const TextDecoder: new (
  encoding: string,
) => { encoding: string; decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** `guessed` is set where the bytes did not say what they are. */
export type Decoded = { text: string; guessed?: LegacyEncoding } | { refusal: Message };

const NOT_TEXT: [string, Message][] = [
  ['%PDF', say('import.pdf')],
  ['PK\x03\x04', say('import.zip')],
  ['\xd0\xcf\x11\xe0', say('import.office')],
  ['{\\rtf', say('import.rtf')],
];

/** chardet gives this much to any encoding that the bytes merely do not rule out. */
const NO_EVIDENCE = 10;
const SAMPLE_BYTES = 200_000;

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Streaming avoids a shortcut in some versions of Node that reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

const isLegacy = (name: string): name is LegacyEncoding => name in LEGACY_ENCODINGS;

/** The likeliest of the encodings that the preview can name. */
const encodingOf = (bytes: Uint8Array): string =>
  analyse(bytes.subarray(0, SAMPLE_BYTES))
    .filter(({ confidence }) => confidence > NO_EVIDENCE)
    .map(({ name }) => name.toLowerCase().replace('iso-8859-1', 'windows-1252').replace('gb18030', 'gbk'))
    .find((name) => isLegacy(name) || /^utf-(8|16)/.test(name)) ?? 'windows-1252';

export function decode(bytes: Uint8Array, chosen?: LegacyEncoding): Decoded {
  const signature = String.fromCharCode(...bytes.subarray(0, 8));
  const known = NOT_TEXT.find(([magic]) => signature.startsWith(magic));
  if (known) return { refusal: known[1] };
  const utf8 = decodeAs('utf-8', bytes);
  const encoding = chosen ?? (utf8.includes('\ufffd') ? encodingOf(bytes) : 'utf-8');
  const text = decodeAs(encoding, bytes);
  const start = [...text.slice(0, 4096)];
  if (start.filter((letter) => letter > '\0' && letter < '\t').length > 3 + start.length / 100)
    return { refusal: say('import.notText') };
  return { text, guessed: isLegacy(encoding) ? encoding : undefined };
}
