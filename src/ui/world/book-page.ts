import { isSaid, type Page, type PageMoment } from '../../table/world/page.ts';
import { dirOf, dotted, t } from '../../words/t.ts';
import { sessionTitle } from '../context/names.ts';
import { captionOf } from '../story/sentences.ts';
import type { Book } from './book.ts';
import { type Bits, each, ownWay, text, to } from './book-bits.ts';
import { billingOf, sections } from './captions.ts';

const part = (title: string, html: string): string => html && `<h4>${text(title)}</h4>\n${html}`;

export function pageHtml(book: Book, { medal, figure, linked, words: wordsHtml, chips }: Bits, page: Page): string {
  const momentHtml = (on: string, moment: PageMoment): string => {
    const words = linked({ id: moment.id, text: moment.words, on, session: moment.when?.id });
    const said = words && isSaid(moment) ? `<q>${words}</q>` : words;
    const line = [moment.was && `<s>${ownWay(moment.was)}</s>`, said].filter(Boolean).join(' → ');
    const notes = dotted(line && captionOf(moment), moment.when && sessionTitle(moment.when));
    const face = medal(book.byId.get(moment.other ?? ''), 'small');
    return `<li>${face}<p>${line || text(captionOf(moment))} <small>${text(notes)}</small></p></li>`;
  };

  const { id, name, sessions, story } = page;
  const words = (page.form === 'character' ? '' : figure(id)) + wordsHtml({ id, on: id, text: page.words });
  if (page.form === 'jotting') return `<article class="jotting" id="p-${id}">${words}</article>`;
  const mentions = book.mentionsOf(page);
  const facts = mentions.pages.filter(({ form }) => form === 'jotting');
  const told = ({ id: session }: { id: string }): boolean => book.recaps.some((recap) => recap.id === session);
  const when = (one: Page['sessions'][0]): string =>
    told(one) ? to(one.id, text(sessionTitle(one))) : text(sessionTitle(one));
  return `<article id="p-${id}">
<header data-colour="${book.lookOf(page).colour}"><div class="halo">${medal(page, 'portrait')}</div>
<h3 dir="${dirOf(name)}">${text(name)}</h3><p class="soft">${text(billingOf(page))}</p>
${page.aim && `<p class="aim" dir="auto">${linked({ id, on: id, text: page.aim })}</p>`}</header>
${words}
${part(t('Traits'), page.traits.length > 0 ? `<p>${text(dotted(...page.traits))}</p>` : '')}
${each(sections(), ([title, kinds]) => {
  const moments = story.filter(({ kind }) => kinds.includes(kind));
  return moments.length > 0 ? part(title, `<ul>${each(moments, (moment) => momentHtml(id, moment))}</ul>`) : '';
})}
${part(
  t('It is said'),
  each(facts, (fact) => wordsHtml({ id: fact.id, on: id, text: fact.words })),
)}
${part(t('Met'), chips(page.met.flatMap((other) => book.byId.get(other) ?? [])))}
${part(t('Sessions'), page.form === 'character' && sessions.length > 0 ? `<p>${sessions.map(when).join(' · ')}</p>` : '')}
${part(
  t('Mentioned in'),
  chips(
    mentions.pages.filter(({ form }) => form !== 'jotting'),
    mentions.recaps,
  ),
)}
</article>`;
}
