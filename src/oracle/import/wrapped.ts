import { say } from '../../log/message.ts';
import { excerpt, type Line, type Reader, startsLower } from './found.ts';

const KEEPS_ITS_HYPHEN = /\b(half|self|well|ill|non|ex|semi|one|two|three|four|five|six|seven|ten|long|ever)-$/i;

const DANGLING =
  /([,&/-]|\b(of|with|for|by|and|or|to|the|a|an|about|than|in|at|from|has|have|his|her|their|its|who|that))$/;

/** Whether a line breaks off in the middle of a phrase. */
export const dangles = (text = ''): boolean => DANGLING.test(text.trimEnd().slice(-10));

/** Whether a line under a table's last row is talk about the table, and not the rest of that row. */
export function isAfterword(
  row: string,
  line: string,
  { parted, wraps }: { parted: boolean; wraps: boolean },
): boolean {
  if (dangles(row)) return false;
  if (parted || /^\s*(edit|source|notes?|ps|credits?|https?)\b.{0,3}:/i.test(line)) return true;
  const isSentence = /^\p{Lu}/u.test(line) && (/[.!?:)]$/.test(line.trim()) || line.split(' ').length > 5);
  return !wraps && (isSentence || (/[.!?]$/.test(row.trim()) && /^\S/.test(line)));
}

/** Joins the lines of one row, and mends words that the page broke in two. */
export function unwrap(lines: Line[], reader: Reader): string {
  const parts: string[] = [];
  for (const { at, text: raw } of lines) {
    const text = raw.trim();
    if (!text) continue;
    const before = parts.pop() ?? '';
    const end = before.slice(-10);
    if (end.endsWith('\u00ad')) parts.push(before);
    else if (!/\p{L}[-‐]$/u.test(end)) parts.push(before, ' ');
    else if (!startsLower(text) || KEEPS_ITS_HYPHEN.test(end)) parts.push(before);
    else {
      parts.push(before.slice(0, -1));
      reader.note(at, say('import.hyphen', { text: excerpt(text) }));
    }
    if (before && /^\p{Lu}/u.test(raw) && !/[,:;-]$/.test(end))
      reader.note(at, say('import.wrapped', { text: excerpt(text) }), text);
    parts.push(text);
  }
  return parts
    .join('')
    .replaceAll('\u00ad', '')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));
}
