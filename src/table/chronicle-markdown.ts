import type { Chapter } from './chronicle.ts';
import { noteTitle } from './chronicle-story.ts';
import { NOTE_TOPICS, type NoteText, type TableState } from './state.ts';

export const TOPIC_NAMES: Record<NoteText['topic'], { one: string; many: string }> = {
  person: { one: 'Person', many: 'People' },
  place: { one: 'Place', many: 'Places' },
  thing: { one: 'Thing', many: 'Things' },
  lore: { one: 'Lore', many: 'Lore' },
};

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

export function worldMarkdown(state: TableState): string {
  const notes = Object.values(state.notes)
    .map(({ value }) => value)
    .filter(({ removed }) => !removed)
    .sort((a, b) => noteTitle(a).localeCompare(noteTitle(b)));
  const sections = NOTE_TOPICS.flatMap((topic) => {
    const blocks = notes
      .filter((note) => note.topic === topic)
      .flatMap((note) => [`### ${asText(noteTitle(note))}`, ...paragraphs(note.text)]);
    return blocks.length > 0 ? [`## ${TOPIC_NAMES[topic].many}`, ...blocks] : [];
  });
  return documentOf([`# ${asText(state.name)}: the world`, ...sections]);
}

export const chronicleMarkdown = (name: string, chapters: readonly Chapter[], day: (time: number) => string): string =>
  documentOf([
    `# ${asText(name)}: the chronicle`,
    ...chapters.flatMap(({ title, began, lines }) => [
      `## ${asText(`${title}, ${day(began)}`)}`,
      lines.map(({ text }) => `- ${asText(text)}`).join('\n'),
    ]),
  ]);
