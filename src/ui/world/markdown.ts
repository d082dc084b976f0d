import type { Id } from '../../log/ids.ts';
import type { Chapter } from '../../table/chronicle.ts';
import { noteTitle } from '../../table/note-title.ts';
import { NOTE_TOPICS, type TableState } from '../../table/state.ts';
import { Links, type Piece } from '../../table/world/links.ts';
import { type Element, type Markup, markupOf, textOf } from '../../table/world/markup.ts';
import { isolated, joined, locale, t } from '../../words/t.ts';
import { tableName } from '../kit/table-name.ts';
import type { Edit } from '../publish/mentions.ts';
import { topicNames } from './topic-names.ts';

/** Nothing in it is read as markup, a link or HTML: in CommonMark, in GitHub's dialect or in Obsidian's. */
export const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&$@^{}]|:(?=\S)|(?<=www)\.|=(?==)|%(?=%)|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');

/** Readers of Markdown go by the first letter, which is wrong where both directions are mixed and neither is isolated. */
export const ownDirection = (markdown: string): string =>
  /\p{sc=Latin}/u.test(markdown) && !/[\u2066-\u2068]/.test(markdown) ? isolated(markdown) : markdown;

export const asText = (text: string): string => ownDirection(escaped(text.replace(/\s+/g, ' ').trim()));

/** A link can hold no escape, so one that would need any is written as text. */
export function wikiLink(target: string, label: string): string {
  if (/[<>\\`*$%{}&@:|[\]]/.test(target)) return escaped(label);
  if (label === target) return `[[${target}]]`;
  return escaped(label) === label ? `[[${target}|${label}]]` : `${escaped(label)} ([[${target}]])`;
}

/** `fileOf` names the file of a page that a piece links to. */
export const pieceMarkdown = ({ text, page, target }: Piece, fileOf: (page: Id) => string | undefined): string => {
  const file = (page && fileOf(page.id)) ?? target;
  if (file) return wikiLink(file + (page ? (/(?<=.)#.*/.exec(target ?? '')?.[0] ?? '') : ''), text);
  // A "!" before a link would embed it, and a "(" after one would make it a link to the web.
  return text
    .split(/[ \t]*\n[ \t]*/)
    .map(escaped)
    .join('  \n')
    .replace(/!$/, '\\!')
    .replace(/^\(/, '\\(');
};

const MARKS: Record<string, string> = { em: '*', strong: '**', del: '~~' };

const fenceFor = (code: string, least: number): string =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), least));

/** A page's words as the app shows them: with their emphasis, lists and links, and all else escaped. */
export function wordsMarkdown(blocks: Markup[], fileOf: (page: Id) => string | undefined): string[] {
  const write = (markup: Markup): string => {
    if (!('tag' in markup)) return pieceMarkdown(markup, fileOf);
    const { tag, children, start = 1 } = markup;
    if (tag === 'pre' || tag === 'code') {
      const code = textOf(markup);
      const [fence, gap] =
        tag === 'pre' ? [fenceFor(code, 3), '\n'] : [fenceFor(code, 1), code.includes('`') ? ' ' : ''];
      return [fence, code, fence].join(gap);
    }
    const parts = children.map(write);
    const mark = MARKS[tag];
    if (mark) return mark + parts.join('') + mark;
    if (tag === 'hr') return '***';
    if (tag === 'blockquote') return parts.join('\n\n').replace(/^/gm, '> ');
    if (tag === 'li') return parts.join('\n\n').replace(/\n\n(?=- |1\. )/g, '\n');
    if (tag === 'ul' || tag === 'ol') {
      const bullet = (at: number): string => (tag === 'ul' ? '- ' : `${start + at}. `);
      return parts
        .map((item, at) => bullet(at) + item.replace(/\n(?=.)/g, `\n${' '.repeat(bullet(at).length)}`))
        .join('\n');
    }
    if (tag === 'tr') return `| ${parts.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
    if (tag === 'table') {
      const [header, ...rows] = parts;
      return [header, `|${' --- |'.repeat((children[0] as Element).children.length)}`, ...rows].join('\n');
    }
    const lines = parts.join('').split('  \n').map(ownDirection);
    return tag[0] === 'h' ? `${'#'.repeat(Number(tag[1]))} ${lines.join(' ')}` : lines.join('  \n');
  };
  return blocks.map(write);
}

export const paragraphs = (text: string, line: (text: string) => string = asText): string[] =>
  text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(line).join('  \n'))
    .filter(Boolean);

export const documentOf = (blocks: string[]): string => `${blocks.join('\n\n')}\n`;

export function worldMarkdown(state: TableState, edit: Edit = String): string {
  const notes = Object.values(state.notes)
    .map(({ value }) => value)
    .filter(({ removed }) => !removed)
    .map((note) => ({ ...note, title: edit(note.title), text: edit(note.text) }))
    .sort((a, b) => noteTitle(a).localeCompare(noteTitle(b), locale()));
  const noPages = new Links([]);
  const sections = NOTE_TOPICS.flatMap((topic) => {
    const blocks = notes
      .filter((note) => note.topic === topic)
      .flatMap((note) => [
        `### ${asText(noteTitle(note))}`,
        ...wordsMarkdown(markupOf({ id: '', text: note.text }, noPages, 4), () => undefined),
      ]);
    return blocks.length > 0 ? [`## ${topicNames(topic).many}`, ...blocks] : [];
  });
  return documentOf([`# ${t('{name}: the world', { name: asText(edit(tableName(state.name))) })}`, ...sections]);
}

export const chronicleMarkdown = (
  name: string,
  chapters: readonly Chapter[],
  day: (time: number) => string,
  edit: Edit = String,
): string =>
  documentOf([
    `# ${t('{name}: the chronicle', { name: asText(edit(name)) })}`,
    ...chapters.flatMap(({ title, began, lines }) => [
      `## ${asText(joined([edit(title), day(began)], ', '))}`,
      lines.map(({ text }) => `- ${asText(edit(text))}`).join('\n'),
    ]),
  ]);
