import type { Chapter } from './chronicle.ts';
import { noteTitle } from './chronicle-story.ts';
import { NOTE_TOPICS, type NoteText, type TableState } from './state.ts';

export const TOPIC_NAMES: Record<NoteText['topic'], { one: string; many: string }> = {
  person: { one: 'Person', many: 'People' },
  place: { one: 'Place', many: 'Places' },
  thing: { one: 'Thing', many: 'Things' },
  lore: { one: 'Lore', many: 'Lore' },
};

/** One line in which nothing is read as markup, a link or HTML, in CommonMark or in GitHub's dialect. */
export const asText = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$@^{}]|:(?=\S)|(?<=www)\.|=(?==)|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');

const paragraphs = (text: string): string[] =>
  text
    .replace(/\r\n?/g, '\n')
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(asText).join('  \n'))
    .filter(Boolean);

const documentOf = (blocks: string[]): string => `${blocks.join('\n\n')}\n`;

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
