import { say } from '../../log/message.ts';
import { suitHeaded } from './card-labels.ts';
import { type FoundRow, type FoundTable, isBlank, type Line, type Reader, startsLower } from './found.ts';
import type { Lead } from './leads.ts';
import { diceIn, followsOn, isDiceHeader } from './ranges.ts';
import { apart } from './side-by-side.ts';
import { isAfterword, unwrap } from './wrapped.ts';

/** A row's first line, and the lines between it and the next row. */
interface Item {
  /** `opens` is set where it is already known whether the row starts a table. */
  lead: Line & Partial<Lead> & { opens?: boolean };
  after: Line[];
}

const PAGE_NUMBER_OR_FOOTNOTE = /^([Pp]age |p\. ?)?\d{1,4}$|^[*†‡]/;

const looksLikeTitle = (text: string): boolean => text.length <= 60 && !startsLower(text) && !/[.,;]\s*$/.test(text);

/** Takes a table's name and dice from the lines above its first row. */
export function tableUnder(above: Line[], at: number, reader: Reader): FoundTable {
  const lines = above.filter(({ text }) => !isBlank(text));
  const header = lines.findLast(({ text }) => diceIn(text));
  const stated = header && diceIn(header.text);
  const title = lines.find((line) => line !== header && looksLikeTitle(line.text));
  for (const line of lines) {
    // A PDF may put each of the header's cells on a line of its own.
    const headerCell = header && line.at === header.at + 1 && !stated?.rest && looksLikeTitle(line.text);
    if (line !== header && line !== title && !headerCell) reader.leaveOut(line);
  }
  const name = (title ? title.text : stated?.rest)?.trim().replace(/^#+ |:$/g, '');
  return { at: header?.at ?? at, name, dice: stated?.dice, rows: [] };
}

/** Where the last row of one table ends, and the title of the next begins. */
function titleStart({ lead, after }: Item): number {
  const own = lead.text ? 0 : after.findIndex(({ text }) => !isBlank(text)) + 1;
  const blank = after.findIndex(({ text }, index) => index >= own && isBlank(text));
  if (blank >= 0) return blank;
  const header = after.findLastIndex(({ text }) => diceIn(text));
  const last = header >= own ? header : after.length;
  return last > own && looksLikeTitle(after[last - 1]?.text ?? '') ? last - 1 : last;
}

function startsAgain(item: Item, last: Item, first: Item): boolean {
  if (item.lead.opens !== undefined) return item.lead.opens;
  const [range, before] = [item.lead.range, last.lead.range];
  const between = last.after.filter(({ text }) => !isBlank(text));
  if (suitHeaded(between.at(-1)?.text) !== undefined && between.length > (last.lead.text ? 0 : 1)) return true;
  if (!range || !before) {
    const title = between.at(-1)?.text.trim() ?? '';
    const parted = isBlank(last.after[0]?.text ?? '');
    if (/^\W*1?d\d/i.test(title) ? parted || isDiceHeader(title) : parted && title.endsWith(':')) return true;
    return looksLikeTitle(title) && !!title && (title.endsWith(':') || parted);
  }
  if (
    followsOn(before, range) ||
    (followsOn(range, before) && between.length === 0 && range[0] !== first.lead.range?.[0])
  )
    return false;
  const repeatsTheFirst = range[0] === first.lead.range?.[0] && last !== first;
  return (
    range[0] < before[1] &&
    range[1] > 0 &&
    (repeatsTheFirst || between.some(({ text }) => range[0] <= (diceIn(text)?.dice.min ?? 1)))
  );
}

/** `ending` is given for a table's last row, and says whether the rows above it wrap. */
function rowOf({ lead, after }: Item, headings: Set<string>, reader: Reader, ending?: { wraps: boolean }): FoundRow {
  const own: Line[] = lead.text ? [lead] : [];
  let parted = false;
  let over = false;
  for (const line of after) {
    const text = line.text.trim();
    const last = own.at(-1)?.text;
    if (text && last)
      over ||= ending ? isAfterword(last, line.text, { parted, ...ending }) : parted && /[.!?]$/.test(last);
    if (!text) parted = own.length > 0;
    else if (last && (over || PAGE_NUMBER_OR_FOOTNOTE.test(text) || (parted && !startsLower(text))))
      reader.leaveOut(line);
    // A table that runs over a page repeats its header there.
    else if (!last || !headings.has(text.replace(/ \(cont\w*\.?\)$/i, ''))) {
      own.push(line);
      parted = false;
    }
  }
  return { at: lead.at, range: lead.range, text: unwrap(own, reader) };
}

/** Some PDFs give the whole column of numbers first, and then the whole column of words. */
function pairedUp(items: Item[]): Item[] {
  const texts = items.at(-1)?.after.filter(({ text }) => !isBlank(text)) ?? [];
  const bare = items.every(
    ({ lead, after }, index) => !lead.text && (index === items.length - 1 || after.every(({ text }) => isBlank(text))),
  );
  const words = texts.slice(texts.length === items.length + 1 ? 1 : 0);
  if (!bare || words.length !== items.length) return items;
  return items.map(({ lead }, index) => ({ lead, after: words.slice(index, index + 1) }));
}

/** Reads rows that start at the given leads (numbers or bullets) and may wrap, as one table or several. */
export function readItems(lines: Line[], leads: Item['lead'][], reader: Reader): FoundTable[] {
  const leadAt = new Map(leads.map((lead) => [lead.at, lead]));
  const preamble: Line[] = [];
  const items: Item[] = [];
  for (const line of lines) {
    const lead = leadAt.get(line.at);
    if (lead) items.push({ lead, after: [] });
    else (items.at(-1)?.after ?? preamble).push(line);
  }

  const groups: { above: Line[]; items: Item[] }[] = [];
  for (const item of items) {
    const group = groups.at(-1);
    const [first, last] = [group?.items[0], group?.items.at(-1)];
    if (!first || !last) groups.push({ above: preamble, items: [item] });
    else if (startsAgain(item, last, first)) groups.push({ above: last.after.splice(titleStart(last)), items: [item] });
    else group?.items.push(item);
  }

  return groups.map((group) => {
    const table = tableUnder(group.above, group.items[0]?.lead.at ?? 1, reader);
    const headings = new Set(group.above.map(({ text }) => text.trim()));
    const own = pairedUp(group.items);
    const wraps = own.slice(0, -1).some(({ lead, after }) => lead.text && !isBlank(after[0]?.text ?? ''));
    const rows = own.map((item) => rowOf(item, headings, reader, item === own.at(-1) ? { wraps } : undefined));
    for (const { at } of rows.filter(({ text }) => isBlank(text))) reader.note(at, say('import.noWords'));
    return {
      ...table,
      rows: apart(
        rows.filter(({ text }) => !isBlank(text)),
        reader,
      ),
    };
  });
}
