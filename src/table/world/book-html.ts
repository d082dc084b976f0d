import { sessionTitle } from '../chronicle.ts';
import { TOPIC_NAMES } from '../chronicle-markdown.ts';
import type { Look } from '../faces/face.ts';
import { NOTE_TOPICS } from '../state.ts';
import { count, initialOf, listed } from '../words.ts';
import type { Book, Recap } from './book.ts';
import type { Passage } from './links.ts';
import { type Beat, captionOf, isSaid, type Page, SECTIONS } from './page.ts';

export interface Binding {
  css: string;
  /** Each emblem's SVG path. An initial stands in for one that is missing. */
  outlines: Record<string, string>;
  lookOf(page: Page): Look;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const CREDITS =
  'Made with Brass Mirror. Emblems by Lorc, Delapouite and others at game-icons.net (CC BY 3.0). Set in Alegreya, by the Alegreya Project Authors (SIL Open Font License 1.1).';

const text = (words: string): string => words.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
const each = <T>(items: readonly T[], html: (item: T) => string): string => items.map(html).join('\n');
const to = (id: string, html: string): string => `<a href="#p-${id}">${html}</a>`;
const part = (title: string, html: string): string => html && `<h4>${title}</h4>\n${html}`;

/** One file that needs nothing else. Whatever people typed goes through `text`. */
export function bookHtml(book: Book, { css, outlines, lookOf }: Binding): string {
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

  const beatHtml = (on: string, beat: Beat): string => {
    const words = linked({ id: beat.id, text: beat.words, on, session: beat.when?.id });
    const said = words && isSaid(beat) ? `<q>${words}</q>` : words;
    const line = [beat.was && `<s>${text(beat.was)}</s>`, said].filter(Boolean).join(' → ');
    const notes = [line && captionOf(beat), beat.when && sessionTitle(beat.when)].filter(Boolean).join(' · ');
    const face = medal(book.byId.get(beat.other ?? ''), 'small');
    return `<li>${face}<p dir="auto">${line || text(captionOf(beat))} <small>${text(notes)}</small></p></li>`;
  };
  const pageHtml = (page: Page): string => {
    const { id, name, aliases, players, sessions, story } = page;
    const words = prose({ id, on: id, text: page.words });
    if (page.form === 'jotting') return `<article class="jotting" id="p-${id}">${words}</article>`;
    const mentions = book.mentionsOf(page);
    const facts = mentions.pages.filter(({ form }) => form === 'jotting');
    const billing = [
      page.part,
      aliases.length > 0 && `also ${listed(aliases)}`,
      players.length > 0 && `played by ${listed(players)}`,
    ];
    const told = ({ id: session }: { id: string }): boolean => book.recaps.some((recap) => recap.id === session);
    const when = (one: Page['sessions'][0]): string =>
      told(one) ? to(one.id, text(sessionTitle(one))) : text(sessionTitle(one));
    return `<article id="p-${id}">
<header data-colour="${lookOf(page).colour}"><div class="halo">${medal(page, 'portrait')}</div>
<h3 dir="auto">${text(name)}</h3><p class="soft" dir="auto">${text(billing.filter(Boolean).join(' · '))}</p>
${page.aim && `<p class="aim" dir="auto">${linked({ id, on: id, text: page.aim })}</p>`}</header>
${words}
${part('Traits', page.traits.length > 0 ? `<p dir="auto">${text(page.traits.join(' · '))}</p>` : '')}
${each(SECTIONS, ([title, kinds]) => {
  const beats = story.filter(({ kind }) => kinds.includes(kind));
  return beats.length > 0 ? part(title, `<ul>${each(beats, (beat) => beatHtml(id, beat))}</ul>`) : '';
})}
${part(
  'It is said',
  each(facts, (fact) => prose({ id: fact.id, on: id, text: fact.words })),
)}
${part('Met', chips(page.met.flatMap((other) => book.byId.get(other) ?? [])))}
${part('Sessions', page.form === 'character' && sessions.length > 0 ? `<p>${sessions.map(when).join(' · ')}</p>` : '')}
${part(
  'Mentioned in',
  chips(
    mentions.pages.filter(({ form }) => form !== 'jotting'),
    mentions.recaps,
  ),
)}
</article>`;
  };
  const recapHtml = (recap: Recap): string =>
    `<article class="recap" id="p-${recap.id}"><header><h3>${text(recap.title)}</h3><p class="soft">${text(recap.day)}</p></header>\n${prose(recap)}</article>`;
  const listHtml = each(book.list, ({ character, name, crossed }) => {
    const page = book.byId.get(character);
    const named = page ? to(character, text(name)) : text(name);
    return `<li>${medal(page, 'small')}<p dir="auto">${crossed ? `<s>${named}</s> <small>crossed off</small>` : named}</p></li>`;
  });

  const chapters = [
    { id: 'story', title: 'The story so far', index: chips([], book.recaps), html: each(book.recaps, recapHtml) },
    ...NOTE_TOPICS.map((topic) => {
      const pages = book.pages.filter((page) => page.topic === topic);
      const index = chips(pages.filter(({ form }) => form !== 'jotting'));
      return { id: topic, title: TOPIC_NAMES[topic].many, index, html: each(pages, pageHtml) };
    }),
    {
      id: 'list',
      title: 'The List',
      index: '',
      html: listHtml && `<article><p class="aim">Who has a future, in turn.</p><ol>${listHtml}</ol></article>`,
    },
  ].filter(({ html }) => html);
  const leads = book.pages.filter(({ form }) => form === 'character').sort((a, b) => b.story.length - a.story.length);
  const cast = each(leads.slice(0, 5), (page) => medal(page, 'large'));
  const size = [book.recaps.length > 0 && count(book.recaps.length, 'session'), count(book.pages.length, 'page')];

  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${text(book.title)}</title><style>${css}</style></head><body>
<header class="cover"><p class="soft">The book of</p><h1 dir="auto">${text(book.title)}</h1><div class="cast">${cast}</div>
<p class="soft">${size.filter(Boolean).join(' · ')}</p></header>
<nav id="contents" aria-label="Contents">${each(chapters, ({ id, title, index }) => `<h2>${to(id, title)}</h2>${index}`)}</nav>
<main>${each(chapters, ({ id, title, html }) => `<section id="p-${id}"><h2>${title}</h2>\n${html}</section>`)}</main>
<footer><a class="up" href="#contents">Contents</a><p class="soft">${CREDITS}</p></footer>
<svg class="art" aria-hidden="true">${each([...emblems], (emblem) => `<path id="e-${emblem}" d="${outlines[emblem]}"/>`)}</svg>
</body></html>
`;
}
