import { say } from '../../log/message.ts';
import { blocksOf } from './blocks.ts';
import { cardsAsRolls } from './card-columns.ts';
import { type Cells, filledCount, isNumber } from './columns.ts';
import { type Found, type FoundTable, isBlank, type Line, leaveOut, type Reader } from './found.ts';
import { readBlock } from './grid.ts';
import { isList, readList } from './lists.ts';
import { htmlToText, markdownToText, wikiToText } from './markup.ts';
import { diceIn, isDiceHeader } from './ranges.ts';

/** What stands under one heading. */
interface Section {
  heading?: Line;
  lines: Line[];
}

const HEADING = /^ {0,3}(?:#{1,6}\s+|={2,6}(?=[^=]))/;

const WIKI_GRID = /^\s*\{\|/;

const isDivider = (text = ''): boolean => text.includes('|') && text.includes('-') && /^[\s|:+-]+$/.test(text);

export const drawsGrids = (lines: Line[]): boolean => lines.some(({ text }) => isDivider(text) || WIKI_GRID.test(text));

export const isDocument = (lines: Line[]): boolean => drawsGrids(lines) || lines.some(({ text }) => HEADING.test(text));

function sectionsOf(lines: Line[], reader: Reader): Section[] {
  const frontMatter =
    lines[0]?.text.trim() === '---' && /^\w+:/.test(lines[1]?.text ?? '')
      ? lines.findIndex(({ text }, index) => index > 0 && text.trim() === '---')
      : -1;
  const sections: Section[] = [{ lines: [] }];
  for (const line of lines.slice(frontMatter + 1)) {
    const title =
      HEADING.test(line.text) &&
      markdownToText(
        line.text
          .slice(0, 200)
          .replace(HEADING, '')
          .replace(/[#=\s]+$/, ''),
      );
    // Directly under "d20 Omens", a heading only describes that table.
    const above = sections.length === 1 ? (sections[0]?.lines ?? []) : [];
    if (title && above.length === 1 && isDiceHeader(above[0]?.text ?? '')) leaveOut(reader, line);
    else if (title) sections.push({ heading: { at: line.at, text: title }, lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections;
}

const pipeCells = ({ at, text }: Line): Cells => ({
  at,
  cells: text
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map(markdownToText),
});

/** MediaWiki's `{| … |}`: "|-" starts a row, and a cell may have attributes before a lone bar. */
function wikiCells(lines: Line[]): Cells[] {
  const rows: Cells[] = [];
  for (const { at, text } of lines) {
    const line = text.trim();
    if (/^(\{\||\|[-+}])/.test(line)) rows.push({ at: at + 1, cells: [] });
    else {
      const cells = line.replace(/^[|!]/, '').split(/\|\||!!/);
      for (const cell of cells) rows.at(-1)?.cells.push(wikiToText(cell.replace(/^\s*\w+=[^|[]*\|/, '')));
    }
  }
  return rows;
}

function readGrid(rows: Cells[], headed: boolean, reader: Reader): FoundTable[] {
  const [header, ...body] = headed ? cardsAsRolls(rows) : rows;
  // Markdown demands a header, so some tables put their first row there.
  if (!headed || !header || header.cells.some(isNumber))
    return blocksOf(rows).flatMap((block) => readBlock(block, reader));
  return readBlock(
    {
      above: [],
      header: filledCount(header) > 0 ? header : undefined,
      rows: body.filter((row) => filledCount(row) > 0),
    },
    reader,
  );
}

/** Takes the grids out of a section, and gives back the lines around them. */
function gridsIn(lines: Line[], reader: Reader): { tables: FoundTable[]; rest: Line[] } {
  const grids: FoundTable[][] = [];
  const rest: Line[] = [];
  for (let index = 0; index < lines.length; ) {
    const text = (offset: number): string | undefined => lines[offset]?.text;
    const wiki = WIKI_GRID.test(text(index) ?? '');
    const piped = text(index)?.includes('|') && isDivider(text(index + 1));
    let end = index + 1;
    while (
      end < lines.length &&
      (wiki
        ? !/^\s*\|\}/.test(text(end - 1) ?? '')
        : piped && (text(end)?.includes('|') || /^\+-/.test(text(end) ?? '')))
    )
      end++;
    const part = lines.slice(index, end);
    if (wiki) grids.push(readGrid(wikiCells(part), false, reader));
    else if (piped)
      grids.push(
        readGrid(part.filter((line, place) => place !== 1 && !/^\+-/.test(line.text)).map(pipeCells), true, reader),
      );
    else rest.push(...part);
    index = end;
  }
  return { tables: grids.flat(), rest };
}

function under(heading: Line | undefined, tables: FoundTable[]): FoundTable[] {
  const stated = heading && diceIn(heading.text);
  const title = stated ? stated.rest : heading?.text;
  return tables.map((table) => ({
    ...table,
    name: (tables.length === 1 && title) || table.name || title,
    dice: table.dice ?? stated?.dice,
  }));
}

/** Markdown or a wiki page: tables and lists under headings, with prose between them. */
export function readDocument(lines: Line[], reader: Reader): Found {
  const parts = sectionsOf(lines, reader).map(({ heading, lines: own }) => {
    const { tables, rest } = gridsIn(own, reader);
    const trial = { ...reader, notes: [] };
    const plain = rest.map(({ at, text }) => ({
      at,
      text: wikiToText(markdownToText(text.replace(/^#(?=[^\d#])/, '* '))),
    }));
    return { heading, grids: tables, rest, list: readList(plain, trial), notes: trial.notes };
  });
  const hasGrids = parts.some(({ grids }) => grids.length > 0);
  const structured = hasGrids || parts.some(({ list }) => isList(list));
  const lists = parts.flatMap(({ heading, rest, list, notes }) => {
    const prose = structured && !isList(list);
    if (prose) for (const line of rest.filter(({ text }) => !isBlank(text))) leaveOut(reader, line);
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
