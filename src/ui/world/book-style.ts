import serif from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff2';
import bold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2';
import { fromUint8Array } from 'js-base64';
import faces from '../faces/faces.css?inline';
import prose from '../kit/prose.css?inline';
import theme from '../kit/theme.css?inline';
import book from './book.css?inline';

const FONTS = [
  [serif, ''],
  [bold, 'font-weight:700'],
] as const;

/** With the fonts inside it. If they cannot be had, the book is set in the reader's own. */
export async function bookStyle(): Promise<string> {
  const fonts = FONTS.map(async ([file, style]) => {
    const bytes = new Uint8Array(await (await fetch(file)).arrayBuffer());
    return `@font-face{font-family:Alegreya;src:url(data:font/woff2;base64,${fromUint8Array(bytes)});${style}}`;
  });
  return [theme, faces, book, prose, ...(await Promise.all(fonts).catch(() => []))].join('\n');
}
