import type { Chapter } from '../../table/chronicle.ts';
import { noteTitle } from '../../table/note-title.ts';
import { NOTE_TOPICS, type TableState } from '../../table/state.ts';
import { locale, t } from '../../words/t.ts';
import { tableName } from '../kit/table-name.ts';
import type { Edit } from '../publish/mentions.ts';
import { topicNames } from './topic-names.ts';

/** Nothing in it is read as markup, a link or HTML: in CommonMark, in GitHub's dialect or in Obsidian's. */
export const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&$@^{}]|:(?=\S)|(?<=www)\.|=(?==)|%(?=%)|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');

export const asText = (text: string): string => escaped(text.replace(/\s+/g, ' ').trim());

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
  const sections = NOTE_TOPICS.flatMap((topic) => {
    const blocks = notes
      .filter((note) => note.topic === topic)
      .flatMap((note) => [`### ${asText(noteTitle(note))}`, ...paragraphs(note.text)]);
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
      `## ${asText(`${edit(title)}, ${day(began)}`)}`,
      lines.map(({ text }) => `- ${asText(edit(text))}`).join('\n'),
    ]),
  ]);
