import { NOTE_TOPICS } from '../../table/state.ts';
import { language, t } from '../../words/t.ts';
import { bookWebHtml, recapHtml } from '../night/book-parts.ts';
import type { Pace } from '../publish/pace.ts';
import type { Book } from './book.ts';
import { type Binding, bitsOf, each, ownWay, text, to } from './book-bits.ts';
import { pageHtml } from './book-page.ts';
import { pageCount, sessionCount } from './captions.ts';
import { topicNames } from './topic-names.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";
const credits = (): string =>
  t(
    'Made with Brass Mirror. Emblems by Lorc, Delapouite and others at game-icons.net (CC BY 3.0). Set in Alegreya, by the Alegreya Project Authors (SIL Open Font License 1.1).',
  );

/** One file that needs nothing else. */
export async function bookHtml(book: Book, binding: Binding, pace: Pace): Promise<string> {
  const { css, outlines } = binding;
  const bits = bitsOf(book, binding);
  const { emblems, medal, portraits, chips } = bits;
  const listHtml = each(book.list, ({ character, name, crossed }) => {
    const page = book.byId.get(character);
    const named = page ? to(character, ownWay(name)) : ownWay(name);
    return `<li>${medal(page, 'small')}<p>${crossed ? `<s>${named}</s> <small>${text(t('crossed off'))}</small>` : named}</p></li>`;
  });
  const recaps = await pace(t('Writing'), book.recaps, (recap) => recapHtml(book, bits, recap));
  const written = await pace(t('Writing'), book.pages, (page) => pageHtml(book, bits, page));

  const chapters = [
    { id: 'story', title: t('The story so far'), index: chips([], book.recaps), html: recaps.join('\n') },
    { id: 'ties', title: t('Ties'), index: '', html: bookWebHtml(book, binding) },
    ...NOTE_TOPICS.map((topic) => {
      const pages = book.pages.filter((page) => page.topic === topic);
      const index = chips(pages.filter(({ form }) => form !== 'jotting'));
      return {
        id: topic,
        title: topicNames(topic).many,
        index,
        html: written.filter((_, at) => book.pages[at]?.topic === topic).join('\n'),
      };
    }),
    {
      id: 'list',
      title: t('The List'),
      index: '',
      html:
        listHtml &&
        `<article><p class="aim">${text(t('Who has a future, in turn.'))}</p><ol>${listHtml}</ol></article>`,
    },
  ].filter(({ html }) => html);
  const leads = book.pages.filter(({ form }) => form === 'character').sort((a, b) => b.story.length - a.story.length);
  const cast = each(leads.slice(0, 5), (page) => medal(page, 'large'));
  const size = [book.recaps.length > 0 && sessionCount(book.recaps.length), pageCount(book.pages.length)];

  return `<!doctype html>
<html lang="${language.value}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${text(book.title)}</title><style>${css}${portraits}</style></head><body>
<header class="cover"><p class="soft">${text(t('The book of'))}</p><h1 dir="auto">${text(book.title)}</h1><div class="cast">${cast}</div>
<p class="soft">${size.filter(Boolean).join(' · ')}</p></header>
<nav id="contents" aria-label="${text(t('Contents'))}">${each(chapters, ({ id, title, index }) => `<h2>${to(id, text(title))}</h2>${index}`)}</nav>
<main>${each(chapters, ({ id, title, html }) => `<section id="p-${id}"><h2>${text(title)}</h2>\n${html}</section>`)}</main>
<footer><a class="up" href="#contents" aria-label="${text(t('Contents'))}">↑</a><p class="soft">${text(credits())}</p></footer>
<svg class="art" aria-hidden="true">${each([...emblems], (emblem) => `<path id="e-${emblem}" d="${outlines[emblem]}"/>`)}</svg>
</body></html>
`;
}
