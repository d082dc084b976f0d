// The book's recaps and its web.
import { dirOf, dotted } from '../../words/t.ts';
import type { Edit } from '../publish/mentions.ts';
import { type Entry, editSections, isQuoted, textOf } from '../story/recap.ts';
import { webHtml } from '../ties/web-html.ts';
import type { Book } from '../world/book.ts';
import { type Binding, type Bits, each, ownWay, text } from '../world/book-bits.ts';
import type { Recap } from '../world/recaps.ts';

/** Each passage is edited once, so that the book and the folder ask about it once and read the same. */
export function editRecap(recap: Recap, edit: Edit): Recap {
  const sections = editSections(recap.sections, edit);
  return { ...recap, sections, title: edit(recap.title), text: textOf(sections) || edit(recap.text) };
}

export function recapHtml(book: Book, { medal, linked, prose, figure }: Bits, recap: Recap): string {
  // Each goes with its line. An edited recap has them at its end.
  const plates = book.plates.filter(({ session }) => session === recap.id);
  const entryHtml = (entry: Entry): string => {
    const { kind, faces, label, words, notes, pictured } = entry;
    const said = words && linked({ id: recap.id, session: recap.id, text: words });
    const lines = [
      label && `<strong>${ownWay(label)}</strong>`,
      said && `<span class="words" dir="${dirOf(words)}">${isQuoted(entry) ? `<q>${said}</q>` : said}</span>`,
      notes.length > 0 && `<small>${text(dotted(...notes))}</small>`,
    ];
    const plate = plates.find(({ on }) => on === pictured);
    return `<li data-kind="${kind}">${medal(book.byId.get(faces[0] ?? ''), 'medium')}<div><p>${lines.filter(Boolean).join('\n')}</p>${plate ? figure(plate.on) : ''}</div></li>`;
  };
  const sections = each(
    recap.sections,
    ({ title, entries }) => `<h4>${text(title)}</h4><ul>${each(entries, entryHtml)}</ul>`,
  );
  return `<article class="recap" id="p-${recap.id}"><header><h3>${text(recap.title)}</h3><p class="soft">${text(recap.day)}</p></header>\n${sections || prose(recap) + each(plates, ({ on, caption }) => figure(on, caption))}</article>`;
}

export function bookWebHtml({ web, byId, lookOf }: Book, { outlines }: Binding): string {
  const pageOf = (id: string) => byId.get(id) as Book['pages'][0];
  return webHtml(
    web,
    { width: 520, height: 200 + 40 * web.characters.length },
    { outlines, nameOf: (id) => pageOf(id).name, lookOf: (id) => lookOf(pageOf(id)), linkTo: (id) => `#p-${id}` },
  );
}
