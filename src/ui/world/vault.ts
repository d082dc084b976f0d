// The world as a folder of Markdown, as Obsidian reads it.

import type { Id } from '../../log/ids.ts';
import { NOTE_TOPICS } from '../../table/state.ts';
import { MANIFEST } from '../../table/world/folder-files.ts';
import type { Passage } from '../../table/world/links.ts';
import { ID_PROPERTY, type ManifestEntry, stampOfText, writtenIn } from '../../table/world/manifest.ts';
import { markupOf } from '../../table/world/markup.ts';
import { isSaid, type Page, type PageMoment, type When } from '../../table/world/page.ts';
import { isolated, joined, t, translate } from '../../words/t.ts';
import { sessionTitle } from '../context/names.ts';
import type { Pace } from '../publish/pace.ts';
import { captionOf } from '../story/sentences.ts';
import type { Book } from './book.ts';
import { sections } from './captions.ts';
import {
  asText,
  documentOf,
  escaped,
  ownDirection,
  paragraphs,
  pieceMarkdown,
  wikiLink,
  wordsMarkdown,
} from './markdown.ts';
import { topicNames } from './topic-names.ts';

const LETTERS = 48;
/** What Windows forbids, what would end an Obsidian link, and what would be markup in one. */
const FORBIDDEN = /[\p{Cc}\p{Cf}\s<>:"/\\|?*#^[\]`$%]+/gu;
const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))/i;

export function legalName(name: string): string {
  const short = [...name.normalize().replace(FORBIDDEN, ' ').trim()].slice(0, LETTERS).join('');
  // Obsidian would take a link to "notes.md" for one to "notes".
  const kept = short.replace(/^[. ]+|[. ]+$/g, '').replace(/\.(?=md$)/i, ' ');
  return kept.replace(DEVICE, (name) => t('{name} page', { name })) || t('Page');
}

const caseless = (file: string): string => file.toUpperCase().toLowerCase();
const quoted = (name: string): string => JSON.stringify(name.replace(/[\s\p{Cc}]+/gu, ' '));
const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [`## ${title}`, lines.map((line) => `- ${line}`).join('\n')] : [];

/** By path. No two files have one name, whatever the folder or case, so a link needs only the name. */
export async function vaultOf(book: Book, pace: Pace): Promise<Record<string, string | Uint8Array>> {
  const [contentsName, listName, sessionsName] = [t('Contents'), t('The List'), t('Sessions')];
  const taken = new Set([contentsName, listName].map(caseless));
  const files = new Map<Id, string>();
  const freeName = (name: string): string => {
    let file = legalName(name);
    for (let copy = 2; taken.has(caseless(file)); copy++) file = `${legalName(name)} (${copy})`;
    taken.add(caseless(file));
    return file;
  };
  for (const { id, name } of [...book.recaps.map(({ id, title }) => ({ id, name: title })), ...book.pages])
    files.set(id, freeName(name));

  const pictures: [path: string, jpeg: Uint8Array][] = [];
  const embed = (on: Id, name: string): string[] => {
    const jpeg = book.pictures.get(on);
    if (jpeg) pictures.push([`${t('Pictures')}/${name}.jpg`, jpeg]);
    return jpeg ? [`![[${name}.jpg]]`] : [];
  };
  const plates = (session: Id): string[] =>
    book.plates
      .filter((plate) => plate.session === session && book.pictures.has(plate.on))
      .flatMap(({ on, caption }, at) => [
        ...embed(on, freeName(`${files.get(session)}, ${at + 1}`)),
        ...paragraphs(caption),
      ]);
  const fileOf = (id: Id): string | undefined => files.get(id);
  const link = (id: Id, label?: string): string => {
    const file = files.get(id);
    return isolated(file ? wikiLink(file, label ?? file) : escaped(label ?? ''));
  };
  const line = (passage: Passage): string => {
    const pieces = book.links.split({ ...passage, text: passage.text.replace(/\s+/g, ' ').trim() });
    return ownDirection(pieces.map((piece) => pieceMarkdown(piece, fileOf)).join(''));
  };
  const prose = (passage: Passage): string[] => paragraphs(passage.text, (text) => line({ ...passage, text }));
  const momentLine = (on: Id, moment: PageMoment): string => {
    const words = line({ id: moment.id, text: moment.words, on, session: moment.when?.id });
    const said = [
      moment.was && `~~${asText(moment.was)}~~`,
      words && isSaid(moment) ? t('“{words}”', { words }) : words,
    ];
    const notes = [
      line({ id: moment.id, on, text: captionOf(moment) }),
      moment.when && link(moment.when.id, sessionTitle(moment.when)),
    ];
    return [joined(said, ' → '), ...notes].filter(Boolean).join(' · ');
  };

  const manifest: ManifestEntry[] = [
    { file: contentsName },
    { file: listName, title: t('The List of {table}', { table: book.title }), about: book.list[0]?.character },
    ...book.recaps.map(({ id, title }) => ({ file: files.get(id) ?? '', title: `${title}, ${book.title}`, about: id })),
  ];
  const dated = (when: When): When => ({ ...when, from: when.from ?? book.title });

  const pageFile = (page: Page): string => {
    const { id, name, form } = page;
    const aliases = [...(form === 'jotting' || name === files.get(id) ? [] : [name]), ...page.aliases];
    const mentions = book.mentionsOf(page);
    const properties = [
      `aliases: [${aliases.map(quoted).join(', ')}]`,
      `tags: [${page.topic}]`,
      `${ID_PROPERTY}: "${id}"`,
    ];
    const before = [
      ...(form === 'jotting' ? [] : [`# ${asText(name)}`]),
      ...embed(id, files.get(id) ?? ''),
      ...paragraphs(translate(page.part)),
      ...prose({ id, on: id, text: page.aim && t('Strives for: {aim}', { aim: page.aim }) }),
    ];
    const words = wordsMarkdown(markupOf({ id, on: id, text: page.words }, book.links, 2), fileOf);
    const after = [
      ...paragraphs(page.players.length > 0 ? t('Played by {players}.', { players: page.players }) : ''),
      ...section(t('Traits'), page.traits.map(asText)),
      ...sections().flatMap(([title, kinds]) =>
        section(
          title,
          page.story.filter(({ kind }) => kinds.includes(kind)).map((moment) => momentLine(id, moment)),
        ),
      ),
      ...section(
        t('Met'),
        page.met.map((other) => link(other)),
      ),
      ...section(
        sessionsName,
        page.sessions.map((when) => link(when.id, sessionTitle(when))),
      ),
      ...section(
        t('Mentioned in'),
        [...mentions.pages, ...mentions.recaps].map((other) => link(other.id)),
      ),
    ];
    const story = page.story.map((moment) => ({ ...moment, when: moment.when && dated(moment.when) }));
    const added = [...before, ...after].map(stampOfText);
    manifest.push({
      ...{ file: files.get(id) ?? '', added, words: stampOfText(writtenIn(words.join('\n\n'), added)) },
      packed: {
        page: { ...page, sessions: page.sessions.map(dated), story },
        ...{ version: id, ...book.lookOf(page), unlinked: book.unlinkedOf(page) },
      },
    });
    return documentOf([['---', ...properties, '---'].join('\n'), ...before, ...words, ...after]);
  };

  const entries = book.list.map(({ character, name, crossed }, at) => {
    const named = link(character, name.replace(/\s+/g, ' '));
    return `${at + 1}. ${crossed ? `~~${named}~~` : named}`;
  });
  const contents = [
    `# ${asText(book.title)}`,
    ...(entries.length > 0 ? [`[[${listName}]]`] : []),
    ...section(
      sessionsName,
      book.recaps.map(({ id }) => link(id)),
    ),
    ...NOTE_TOPICS.flatMap((topic) =>
      section(
        topicNames(topic).many,
        book.pages.filter((page) => page.topic === topic).map(({ id }) => link(id)),
      ),
    ),
  ];
  return Object.fromEntries([
    [`${contentsName}.md`, documentOf(contents)],
    ...(entries.length > 0 ? [[`${listName}.md`, documentOf([`# ${listName}`, entries.join('\n')])]] : []),
    ...(await pace(t('Writing'), book.recaps, (recap) => [
      `${sessionsName}/${files.get(recap.id)}.md`,
      documentOf([`# ${asText(`${recap.title}, ${recap.day}`)}`, ...prose(recap), ...plates(recap.id)]),
    ])),
    ...(await pace(t('Writing'), book.pages, (page) => [
      `${topicNames(page.topic).many}/${files.get(page.id)}.md`,
      pageFile(page),
    ])),
    ...pictures,
    [MANIFEST, JSON.stringify({ format: 1, files: manifest })],
  ]);
}
