import { say } from '../../log/message.ts';
import { isDivider, sectionsOf } from '../../table/markdown.ts';
import { blocksOf } from './blocks.ts';
import { type Found, type FoundTable, isBlank, type Line, Reader } from './found.ts';
import { readBlock } from './grid.ts';
import { isList, readList } from './lists.ts';
import { htmlToText, wikiToText } from './markup.ts';
import { diceIn, isDiceHeader } from './ranges.ts';

const WIKI_GRID = /^\s*\{\|/;
const WIKI_HEADING = /^ {0,3}={2,6}([^=].{0,200}?)={0,6} {0,9}$/;

export const drawsGrids = (lines: Line[]): boolean => lines.some(({ text }) => isDivider(text) || WIKI_GRID.test(text));

export const isDocument = (lines: Line[]): boolean =>
  drawsGrids(lines) ||
  lines.some(({ text }) => /^ {0,3}(#{1,6}\s|===+\s*$)|<br ?\/?>|&[a-z]{2,6};/.test(text) || WIKI_HEADING.test(text));

/** MediaWiki's `{| … |}`, redrawn in Markdown: "|-" starts a row, and a cell may have attributes before a lone bar. */
function wikiAsMarkdown(lines: Line[]): Line[] {
  const drawn: Line[] = [];
  let row: Line | undefined;
  for (const { at, text } of lines) {
    const line = text.trim();
    if (WIKI_GRID.test(line)) drawn.push({ at, text: '| |' }, { at, text: '|-|' });
    else if (!row || line.startsWith('|}')) {
      drawn.push({ at, text: row ? '' : text.replace(/^#(?=[^\d#\s])/, '* ').replace(WIKI_HEADING, '# $1') });
      row = undefined;
      continue;
    }
    if (/^(\{\||\|[-+])/.test(line)) {
      row = { at: at + 1, text: '|' };
      drawn.push(row);
    } else if (row) {
      const cells = line.replace(/^[|!]/, '').split(/\|\||!!/);
      row.text += cells
        .map((cell) => `${wikiToText(cell.replace(/^\s*\w+=[^|[]*\|/, '')).replaceAll('|', '\\|')} |`)
        .join('');
    }
  }
  return drawn;
}

function under(heading: Line | undefined, tables: FoundTable[]): FoundTable[] {
  const stated = heading && diceIn(heading.text);
  const title = stated ? stated.rest : heading && htmlToText(heading.text);
  return tables.map((table) => ({
    ...table,
    name: (tables.length === 1 && title) || table.name || title,
    dice: table.dice ?? stated?.dice,
  }));
}

/** Markdown or a wiki page: tables and lists under headings, with prose between them. */
export function readDocument(lines: Line[], reader: Reader): Found {
  // Directly under "d20 Omens", a heading only describes that table.
  const described = isDiceHeader(lines[0]?.text ?? '') && /^#+ /.test(lines[1]?.text ?? '') ? lines[1] : undefined;
  if (described) reader.leaveOut({ ...described, text: described.text.replace(/^#+ /, '') });
  const sections = sectionsOf(wikiAsMarkdown(lines.filter((line) => line !== described)));
  const parts = sections.map(({ heading, grids, lines: rest }) => {
    const tables = grids
      .flatMap((rows) => blocksOf(rows.map((row) => ({ ...row, cells: row.cells.map(htmlToText) }))))
      .flatMap((block) => readBlock(block, reader));
    const trial = new Reader(reader);
    const plain = rest.map(({ at, text }) => ({ at, text: wikiToText(text) }));
    return { heading, grids: tables, rest, list: readList(plain, trial), notes: trial.notes };
  });
  const hasGrids = parts.some(({ grids }) => grids.length > 0);
  const structured = hasGrids || parts.some(({ list }) => isList(list));
  const lists = parts.flatMap(({ heading, rest, list, notes }) => {
    const prose = structured && !isList(list);
    if (prose) for (const line of rest.filter(({ text }) => !isBlank(text))) reader.leaveOut(line);
    else for (const note of notes) reader.notes.push(note);
    return prose ? [] : under(heading, list.tables);
  });
  return {
    format: hasGrids ? say('import.format.grids') : say('import.format.headings'),
    tables: [...parts.flatMap(({ heading, grids }) => under(heading, grids)), ...lists],
  };
}

/** A saved web page, rewritten as the Markdown that shows the same tables and lists. */
export function htmlAsMarkdown(html: string): string {
  const cell = (inside: string): string => htmlToText(inside).replaceAll('|', '\\|');
  let divided = false;
  const marked = html
    .replace(/<(script|style|head)\b[\s\S]*?(?:<\/\1>|$)|<![^<>]*>/gi, '')
    .replace(/\s+/g, ' ')
    .split(/(?=<(?:tr|li|h[1-6]|caption|\/?table|\/[ou]l)\b)/i)
    .map((part) => {
      if (/^<tr/i.test(part)) {
        const row = `| ${part
          .split(/<t[dh]\b[^<>]*>/i)
          .slice(1)
          .map(cell)
          .join(' | ')} |${divided ? '' : '\n|---|'}`;
        divided = true;
        return row;
      }
      divided = false;
      const text = cell(part.replace(/<\/?caption[^<>]*>/gi, ''));
      return /^<li/i.test(part) ? `* ${text}` : /^<(h\d|caption)/i.test(part) ? `# ${text}` : text;
    });
  return marked.join('\n');
}
