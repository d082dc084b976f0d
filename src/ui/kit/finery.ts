// Fonts and emblems. Play needs neither, so they wait their turn, and a failure only means trying again.
import emblemArt from 'virtual:emblem-art';
import italic from '@fontsource/alegreya/files/alegreya-latin-400-italic.woff2';
import serif from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff2';
import serifBold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2';
import sans from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-normal.woff2';
import sansBold from '@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2';
import { type Signal, signal } from '@preact/signals';

/** Each emblem's SVG path, once they have arrived. */
export const outlines: Signal<Record<string, string>> = signal({});

const FIRST_SCREEN_MS = 2_000;
const INSTALLING_MS = 8_000;
const RETRY_MS = 20_000;

/** Alegreya runs small. Scaled up, it takes about the room of the system font that it replaces. */
const FONTS: [family: string, file: string, descriptors: FontFaceDescriptors & { sizeAdjust: string }][] = [
  ['Alegreya Sans', sans, { sizeAdjust: '112%' }],
  ['Alegreya Sans', sansBold, { sizeAdjust: '112%', weight: '700' }],
  ['Alegreya', serif, { sizeAdjust: '110%' }],
  ['Alegreya', serifBold, { sizeAdjust: '110%', weight: '700' }],
  ['Alegreya', italic, { sizeAdjust: '110%', style: 'italic' }],
];

async function persist<T>(file: string, read: (response: Response) => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await read(await fetch(file, { priority: 'low' }));
    } catch {
      await new Promise((resolve) => {
        addEventListener('online', resolve, { once: true });
        setTimeout(resolve, RETRY_MS);
      });
    }
  }
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** After the first paint if the app is on this phone, and otherwise once its script has had the network to itself. */
function theirTurn(): Promise<unknown> {
  const worker = import.meta.env.DEV ? undefined : navigator.serviceWorker;
  if (worker?.controller) return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return worker ? Promise.race([worker.ready, pause(INSTALLING_MS)]) : pause(FIRST_SCREEN_MS);
}

export async function fetchFinery(): Promise<void> {
  await theirTurn();
  void persist(emblemArt, (response) => response.json()).then((paths) => (outlines.value = paths));
  const fonts = FONTS.map(([family, file, descriptors]) =>
    persist(file, async (response) => new FontFace(family, await response.arrayBuffer(), descriptors).load()),
  );
  // All at once, so that the text moves only once.
  for (const font of await Promise.all(fonts)) document.fonts.add(font);
  document.documentElement.classList.add('lettered');
}
