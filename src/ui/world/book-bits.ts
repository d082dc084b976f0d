// The small pieces of the book's HTML. Whatever people typed goes through `text`.

import { initialOf } from '../../log/text.ts';
import type { Look } from '../../table/faces/face.ts';
import type { Passage } from '../../table/world/links.ts';
import type { Page } from '../../table/world/page.ts';
import type { Book } from './book.ts';
import type { Recap } from './recaps.ts';

export interface Binding {
  css: string;
  /** Each emblem's SVG path. An initial stands in for one that is missing. */
  outlines: Record<string, string>;
  lookOf(page: Page): Look;
}

export interface Bits {
  /** Those that `medal` has used. */
  emblems: Set<string>;
  medal(page: Page | undefined, size: string): string;
  linked(passage: Passage): string;
  prose(passage: Passage): string;
  chips(pages: Page[], recaps?: Recap[]): string;
}

export const text = (words: string): string => words.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
export const each = <T>(items: readonly T[], html: (item: T) => string): string => items.map(html).join('\n');
export const to = (id: string, html: string): string => `<a href="#p-${id}">${html}</a>`;

export function bitsOf(book: Book, { outlines, lookOf }: Binding): Bits {
  const emblems = new Set<string>();
  const medal = (page: Page | undefined, size: string): string => {
    if (!page) return '';
    const { emblem, colour } = lookOf(page);
    const art =
      outlines[emblem] && emblems.add(emblem) && `<svg viewBox="0 0 512 512"><use href="#e-${emblem}"/></svg>`;
    return `<span class="medal" data-size="${size}" data-colour="${colour}" aria-hidden="true">${art || text(initialOf(page.name))}</span>`;
  };
  const linked = (passage: Passage): string =>
    book.links
      .split(passage)
      .map((piece) => (piece.page ? to(piece.page.id, text(piece.text)) : text(piece.text)))
      .join('');
  const prose = (passage: Passage): string =>
    passage.text && each(linked(passage).split(/\n\s*\n/), (words) => `<p class="words" dir="auto">${words}</p>`);
  const chips = (pages: Page[], recaps: Recap[] = []): string => {
    const html = [
      ...pages.map((page) => to(page.id, `${medal(page, 'small')}<bdi>${text(page.name)}</bdi>`)),
      ...recaps.map(({ id, title }) => to(id, text(title))),
    ].join('\n');
    return html && `<div class="chips">${html}</div>`;
  };

  return { emblems, medal, linked, prose, chips };
}
