// The small pieces of the book's HTML. Whatever people typed goes through `text`.

import { initialOf } from '../../log/text.ts';
import type { Passage, Piece } from '../../table/world/links.ts';
import { type Markup, markupOf } from '../../table/world/markup.ts';
import type { Page } from '../../table/world/page.ts';
import { dirOf } from '../../words/t.ts';
import { dataUrl } from '../pictures/data-url.ts';
import type { Book } from './book.ts';
import type { Recap } from './recaps.ts';

export interface Binding {
  css: string;
  /** Each emblem's SVG path. An initial stands in for one that is missing. */
  outlines: Record<string, string>;
}

export interface Bits {
  /** Those that `medal` has used. */
  emblems: Set<string>;
  medal(page: Page | undefined, size: string): string;
  /** Nothing, if there is no picture on it. */
  figure(on: string, caption?: string): string;
  /** The style sheet that holds each portrait, once however often it shows. */
  portraits: string;
  linked(passage: Passage): string;
  /** Paragraphs of plain text. */
  prose(passage: Passage): string;
  /** A page's own words, which are Markdown. */
  words(passage: Passage): string;
  chips(pages: Page[], recaps?: Recap[]): string;
}

export const text = (words: string): string => words.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
export const each = <T>(items: readonly T[], html: (item: T) => string): string => items.map(html).join('\n');
export const to = (id: string, html: string): string => `<a href="#p-${id}">${html}</a>`;

/** Keeps right-to-left words from turning what stands beside them. */
export const ownWay = (words: string, html = text(words)): string =>
  dirOf(words) === 'auto' ? html : `<bdi dir="${dirOf(words)}">${html}</bdi>`;

const pieceHtml = (piece: Piece): string => (piece.page ? to(piece.page.id, ownWay(piece.text)) : text(piece.text));

function markupHtml(markup: Markup): string {
  if (!('tag' in markup)) return pieceHtml(markup);
  const { tag, children, start, dir } = markup;
  const opening = `<${tag}${start === undefined ? '' : ` start="${start}"`}${dir ? ` dir="${dir}"` : ''}>`;
  return tag === 'hr' ? opening : `${opening}${children.map(markupHtml).join('')}</${tag}>`;
}

export function bitsOf(book: Book, { outlines }: Binding): Bits {
  const emblems = new Set<string>();
  const hasPortrait = ({ id, form }: Page): boolean => form === 'character' && book.pictures.has(id);
  const portraits = each(
    book.pages.filter(hasPortrait),
    ({ id }) => `.medal[data-of="${id}"]{background:url(${dataUrl(book.pictures.get(id) as Uint8Array)}) center/cover}`,
  );
  const figure = (on: string, caption = ''): string => {
    const jpeg = book.pictures.get(on);
    const under = caption && `<figcaption dir="auto">${text(caption)}</figcaption>`;
    return jpeg ? `<figure><img src="${dataUrl(jpeg)}" alt="">${under}</figure>` : '';
  };
  const medal = (page: Page | undefined, size: string): string => {
    if (!page) return '';
    if (hasPortrait(page))
      return `<span class="medal" data-size="${size}" data-of="${page.id}" aria-hidden="true"></span>`;
    const { emblem, colour } = book.lookOf(page);
    const art =
      outlines[emblem] && emblems.add(emblem) && `<svg viewBox="0 0 512 512"><use href="#e-${emblem}"/></svg>`;
    return `<span class="medal" data-size="${size}" data-colour="${colour}" aria-hidden="true">${art || text(initialOf(page.name))}</span>`;
  };
  const linked = (passage: Passage): string => ownWay(passage.text, book.links.split(passage).map(pieceHtml).join(''));
  const prose = (passage: Passage): string => {
    const seen = new Set<string>();
    const paragraphs = passage.text.split(/\n\s*\n/).filter(Boolean);
    return each(
      paragraphs,
      (text) =>
        `<p class="words" dir="${dirOf(text)}">${book.links
          .split({ ...passage, text }, seen)
          .map(pieceHtml)
          .join('')}</p>`,
    );
  };
  const words = (passage: Passage): string =>
    passage.text && `<div class="prose">${each(markupOf(passage, book.links, 4), markupHtml)}</div>`;
  const chips = (pages: Page[], recaps: Recap[] = []): string => {
    const html = [
      ...pages.map((page) => to(page.id, `${medal(page, 'small')}<bdi>${text(page.name)}</bdi>`)),
      ...recaps.map(({ id, title }) => to(id, text(title))),
    ].join('\n');
    return html && `<div class="chips">${html}</div>`;
  };

  return { emblems, medal, figure, portraits, linked, prose, words, chips };
}
