// The world as a folder of Markdown, as Obsidian reads it.
import { sessionTitle } from '../chronicle.ts';
import { asText, documentOf, escaped, paragraphs, TOPIC_NAMES } from '../chronicle-markdown.ts';
import type { Id } from '../ids.ts';
import { NOTE_TOPICS } from '../state.ts';
import { listed } from '../words.ts';
import type { Book } from './book.ts';
import type { Passage } from './links.ts';
import { type Beat, captionOf, isSaid, type Page, SECTIONS } from './page.ts';

const LETTERS = 48;
/** What Windows forbids, what would end an Obsidian link, and what would be markup in one. */
const FORBIDDEN = /[\p{Cc}\p{Cf}\s<>:"/\\|?*#^[\]`$%]+/gu;
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))/i;

export function legalName(name: string): string {
  const short = [...name.normalize().replace(FORBIDDEN, ' ').trim()].slice(0, LETTERS).join('');
  // Obsidian would take a link to "notes.md" for one to "notes".
  const kept = short.replace(/^[. ]+|[. ]+$/g, '').replace(/\.(?=md$)/i, ' ');
  return kept.replace(DEVICE, '$1 page') || 'Page';
}

const quoted = (name: string): string => JSON.stringify(name.replace(/[\s\p{Cc}]+/gu, ' '));
const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`## ${title}`, lines.map((line) => `- ${line}`).join('\n')] : [];

/** By path. No two files have one name, whatever the folder or case, so a link needs only the name. */
export function vaultOf(book: Book): Record<string, string> {
  const taken = new Set(['contents', 'the list']);
  const files = new Map<Id, string>();
  for (const { id, name } of [...book.recaps.map(({ id, title }) => ({ id, name: title })), ...book.pages]) {
    let file = legalName(name);
    for (let copy = 2; taken.has(file.toUpperCase().toLowerCase()); copy++) file = `${legalName(name)} (${copy})`;
    taken.add(file.toUpperCase().toLowerCase());
    files.set(id, file);
  }

  const link = (id: Id, shown?: string): string => {
    const file = files.get(id);
    if (!file) return escaped(shown ?? '');
    if (!shown || shown === file) return `[[${file}]]`;
    // Nothing can be escaped inside a link.
    return escaped(shown) === shown ? `[[${file}|${shown}]]` : `${escaped(shown)} ([[${file}]])`;
  };
  const line = (passage: Passage): string =>
    book.links
      .split({ ...passage, text: passage.text.replace(/\s+/g, ' ').trim() })
      .map(({ text, page }) => (page ? link(page.id, text) : escaped(text).replace(/!$/, '\\!').replace(/^\(/, '\\(')))
      .join('');
  const prose = (passage: Passage): string[] => paragraphs(passage.text, (text) => line({ ...passage, text }));
  const beatLine = (on: Id, beat: Beat): string => {
    const words = line({ id: beat.id, text: beat.words, on, session: beat.when?.id });
    const said = [beat.was && `~~${asText(beat.was)}~~`, words && isSaid(beat) ? `“${words}”` : words];
    const notes = [
      line({ id: beat.id, on, text: captionOf(beat) }),
      beat.when && link(beat.when.id, sessionTitle(beat.when)),
    ];
    return [said.filter(Boolean).join(' → '), ...notes].filter(Boolean).join(' · ');
  };

  const pageFile = (page: Page): string => {
    const { id, name, form } = page;
    const aliases = [...(form === 'jotting' || name === files.get(id) ? [] : [name]), ...page.aliases];
    const mentions = book.mentionsOf(page);
    return documentOf([
      ['---', `aliases: [${aliases.map(quoted).join(', ')}]`, `tags: [${page.topic}]`, '---'].join('\n'),
      ...(form === 'jotting' ? [] : [`# ${asText(name)}`]),
      ...paragraphs(page.part),
      ...prose({ id, on: id, text: page.aim && `Strives for: ${page.aim}` }),
      ...prose({ id, on: id, text: page.words }),
      ...paragraphs(page.players.length > 0 ? `Played by ${listed(page.players)}.` : ''),
      ...section('Traits', page.traits.map(asText)),
      ...SECTIONS.flatMap(([title, kinds]) =>
        section(
          title,
          page.story.filter(({ kind }) => kinds.includes(kind)).map((beat) => beatLine(id, beat)),
        ),
      ),
      ...section(
        'Met',
        page.met.map((other) => link(other)),
      ),
      ...section(
        'Sessions',
        page.sessions.map((when) => link(when.id, sessionTitle(when))),
      ),
      ...section(
        'Mentioned in',
        [...mentions.pages, ...mentions.recaps].map((other) => link(other.id)),
      ),
    ]);
  };

  const entries = book.list.map(({ character, name, crossed }, at) => {
    const named = link(character, name.replace(/\s+/g, ' '));
    return `${at + 1}. ${crossed ? `~~${named}~~` : named}`;
  });
  const contents = [
    `# ${asText(book.title)}`,
    ...(entries.length > 0 ? ['[[The List]]'] : []),
    ...section(
      'Sessions',
      book.recaps.map(({ id }) => link(id)),
    ),
    ...NOTE_TOPICS.flatMap((topic) =>
      section(
        TOPIC_NAMES[topic].many,
        book.pages.filter((page) => page.topic === topic).map(({ id }) => link(id)),
      ),
    ),
  ];
  return Object.fromEntries([
    ['Contents.md', documentOf(contents)],
    ...(entries.length > 0 ? [['The List.md', documentOf(['# The List', entries.join('\n')])]] : []),
    ...book.recaps.map((recap) => [
      `Sessions/${files.get(recap.id)}.md`,
      documentOf([`# ${asText(`${recap.title}, ${recap.day}`)}`, ...prose(recap)]),
    ]),
    ...book.pages.map((page) => [`${TOPIC_NAMES[page.topic].many}/${files.get(page.id)}.md`, pageFile(page)]),
  ]);
}
