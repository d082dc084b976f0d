// The little that play knows of Markdown. The rest needs the library, which comes with the extras: see markup.ts.

/** Between two rules at the very top, and starting with a key. */
export const FRONT_MATTER = /^---[ \t]*\r?\n((?:[^\s:][^\n:]*:.*?\n)?)---[ \t]*(?:\r?\n|$)/s;

/** `[[Page]]` or `[[Page|words]]`. In a table, the bar is escaped. */
export const WIKI_LINK = /!?\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/g;

/** What a wiki link with no words of its own shows: neither its folder nor its heading. */
export const linkedName = (target: string): string =>
  target.replace(/(?<=.)#.*|^#/, '').replace(/^.*\/(?=.)|\.md$/gi, '');

/** Readable, though not yet set. */
export const unmarked = (markdown: string): string =>
  markdown
    .replace(FRONT_MATTER, '')
    .replace(WIKI_LINK, (_link, target: string, words?: string) => words || linkedName(target))
    .replace(/^(?:#+|>(?: \[!\w+\])?) |(?<![\p{L}\d*_])([*_]{1,3})(?=\S)([^*_\n]+)\1/gmu, '$2')
    .trim();

/** The start of a note, on one line. */
export const firstWords = (markdown: string): string =>
  unmarked(markdown.replace(FRONT_MATTER, '').slice(0, 500))
    .replace(/^ *[-*] (\[.\] )?/gm, '')
    .replace(/\s+/g, ' ');
