import { say } from '../../log/message.ts';
import { countOf, type Found, type FoundTable, isBlank, type Line, type Reader } from './found.ts';

const STRING = /"((?:[^"\\]|\\.){0,5000})"|'((?:[^'\\]|\\.|''){0,5000})'|`([^`]{0,5000})`|“([^“”]{0,5000})”/g;
/** `omens = [`, `const omens: string[] = [`, `"omens": [` or YAML's `omens:`. */
const OPENING =
  /^(?:(?:export|const|let|var|local) ){0,2}["'$]?([\p{L}\d_ -]{1,90}?)["']? ?(?::[^="']{0,30}= ?|[:=] ?)(?:[[({]|$)/u;
const PUNCTUATION = /^(?:[-*•] )?[\s[({]*(?:\ufffc[\s,]*)+[\s\])};,]*(?:(?:\/\/|#).*)?$/;
const NO_WORDS = /^(?:[\s[\](){};,-]*$|\/\/|#)/;

interface Statement extends Line {
  name?: string;
  /** Absent where the line is anything but strings. */
  strings?: string[];
}

function statementOf({ at, text: written }: Line): Statement {
  const text = written.trim();
  const opening = OPENING.exec(text);
  const rest = text.slice(opening?.[0].length ?? 0);
  const strings = PUNCTUATION.test(rest.replace(STRING, '\ufffc').replace(/[\s,]+/g, ' '))
    ? [...rest.matchAll(STRING)].map(([, double, single, ticked, curly = '']) =>
        (double ?? single?.replaceAll("''", "'") ?? ticked ?? curly).replace(
          /\\u([\da-f]{4})|\\(.)/gi,
          (_escape, code, letter) =>
            code ? String.fromCharCode(Number.parseInt(code, 16)) : letter.replace(/[nt]/, ' '),
        ),
      )
    : undefined;
  return { at, text: rest, name: opening?.[1], strings };
}

/** Lists copied out of a program or a YAML file; null unless most lines are quoted strings. */
export function readCodeList(lines: Line[], reader: Reader): Found | null {
  if (!lines.some(({ text }) => /(?:^|[\s[(])["'`“]/.test(text))) return null;
  const all = lines.map(statementOf).filter(({ name, text }) => name || !NO_WORDS.test(text));
  const worded = all.filter(({ text }) => !NO_WORDS.test(text));
  const quoted = worded.filter(({ strings }) => strings);
  const isBracketed = lines.some(({ text }) => /^\s*\[|[:=] ?[[({]/.test(text));
  // Several strings a line, and nothing else, are a spreadsheet's cells.
  const areCells =
    quoted.length > 1 && quoted.some(({ strings = [], text }) => strings.length > 1 && !/[,\]]$/.test(text));
  const isYaml = all.some(({ name }) => name) && worded.every(({ text }) => text.startsWith('- '));
  // Speech is quoted too, but stands among lines that are not.
  const isListed = countOf(quoted, ({ text }) => /^- |,$/.test(text)) * 2 >= worded.length;
  const isCode =
    quoted.length === worded.length ? worded.length > 1 || (quoted[0]?.strings?.length ?? 0) > 1 : isYaml || isListed;
  if (quoted.length === 0 || !isCode || (areCells && !isBracketed)) return null;

  const tables: FoundTable[] = [{ at: 1, rows: [] }];
  for (const { at, name, text, strings } of all) {
    if (name) tables.push({ at, name, rows: [] });
    const entries = strings ?? (text.startsWith('- ') ? [text.slice(2)] : undefined);
    if (!entries) reader.leaveOut({ at, text });
    for (const entry of entries ?? []) if (!isBlank(entry)) tables.at(-1)?.rows.push({ at, text: entry });
  }
  return { format: say('import.format.code'), tables };
}
