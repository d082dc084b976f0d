// Fonts and emblems. Play needs neither, so they wait their turn, and a failure only means trying again.
import emblemArt from 'virtual:emblem-art';
import serif from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff2';
import serifBold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2';
import sans from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-normal.woff2';
import sansBold from '@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2';
import { type Signal, signal } from '@preact/signals';
import { arrived, pauseForNetwork, playArrived } from '../../app/release/download.ts';

/** Each emblem's SVG path, once they have arrived. */
export const outlines: Signal<Record<string, string>> = signal({});

const RETRY_MS = 20_000;

/** Alegreya runs small. Scaled up, it takes about the room of the system font that it replaces. */
const FONTS: [family: string, file: string, descriptors: FontFaceDescriptors & { sizeAdjust: string }][] = [
  ['Alegreya Sans', sans, { sizeAdjust: '112%' }],
  ['Alegreya Sans', sansBold, { sizeAdjust: '112%', weight: '700' }],
  ['Alegreya', serif, { sizeAdjust: '110%' }],
  ['Alegreya', serifBold, { sizeAdjust: '110%', weight: '700' }],
];

async function persist<T>(file: string, read: (response: Response) => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await read(await fetch(file));
    } catch {
      await pauseForNetwork(RETRY_MS);
    }
  }
}

export async function fetchFontsAndEmblems(): Promise<void> {
  await playArrived;
  await arrived('extras');
  void persist(emblemArt, (response) => response.json()).then((paths) => (outlines.value = paths));
  const fonts = FONTS.map(([family, file, descriptors]) =>
    persist(file, async (response) => new FontFace(family, await response.arrayBuffer(), descriptors).load()),
  );
  // All at once, so that the text moves only once.
  for (const font of await Promise.all(fonts)) document.fonts.add(font);
  document.documentElement.classList.add('lettered');
}
