import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** Western European letters and punctuation. Any other is set in a system font. */
const LETTERS = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}\u00a0¡¿«»°·½£€Œœ–—−‘’“”•…‹›`;

/** Leaves out the hints and the OpenType features that no style asks for, which are two fifths of each font. */
export const leanFonts = (): Plugin => ({
  name: 'lean-fonts',
  apply: 'build',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('.woff2')) return null;
    const kept = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern', 'lnum', 'tnum'] } as const;
    const source = await subsetFont(readFileSync(id), LETTERS, kept);
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: basename(id), source })}`;
  },
});
