import { type Message, say } from '../../log/message.ts';
import { frontMatterLength, settingsIn } from '../../table/roles.ts';
import { CSV_EXPORT_HEADER, TEXT_EXPORT_MARK } from '../export.ts';
import { isAbulafia, readAbulafia } from './abulafia.ts';
import { readCodeList } from './code-list.ts';
import { oneColumn, readDelimited } from './delimited.ts';
import { drawsGrids, htmlAsMarkdown, isDocument, readDocument } from './document.ts';
import { type Found, linesOf, type Reader } from './found.ts';
import { isInspirationPad, readInspirationPad } from './inspiration-pad.ts';
import { isJson, parseJson, readJson } from './json.ts';
import { readList } from './lists.ts';
import { isObsidian, withDiceRoller } from './obsidian.ts';
import { isPerchance, readPerchance } from './perchance.ts';
import { isRoll20, readRoll20 } from './roll20.ts';
import { withOnePartRolls } from './two-part.ts';

/** Works out what the text is, and hands it to that reader. A file's name has no say, so a paste reads the same. */
export function find(text: string, stem: string, reader: Reader): Found | { refusal: Message } {
  if (isJson(text)) {
    const json = parseJson(text);
    if ('value' in json) return readJson(json.value, reader);
    const isWholeList = /^\s*\[\s*"/.test(text) && /\][;,]$/.test(text.trimEnd());
    return (isWholeList && readCodeList(linesOf(text), reader)) || { refusal: json.error };
  }
  if (text.startsWith(TEXT_EXPORT_MARK)) return readAbulafia(text, stem, reader);
  const ownCsv = CSV_EXPORT_HEADER.test(text) && readDelimited(text, reader);
  if (ownCsv) return ownCsv;
  const lines = linesOf(text);
  if (isRoll20(lines)) return readRoll20(lines, reader);
  if (isInspirationPad(lines)) return readInspirationPad(lines, reader);
  if (isAbulafia(text)) return readAbulafia(text, stem, reader);
  if (/^\s*<(!doctype|html|meta|table|[ou]l|h\d)\b/i.test(text) && /<(tr|li)\b/i.test(text))
    return readDocument(linesOf(htmlAsMarkdown(text)), reader);
  if (isPerchance(lines)) return readPerchance(lines, reader);
  return findTables(withOnePartRolls(withoutSettings(text, reader), reader), reader);
}

function withoutSettings(text: string, reader: Reader): string {
  const lines = text.split('\n');
  const [settings, front] = [settingsIn(lines), frontMatterLength(lines)];
  for (const index of settings) if (index >= front) reader.leaveOut({ at: index + 1, text: lines[index] ?? '' });
  return settings.size === 0 ? text : lines.map((line, index) => (settings.has(index) ? '' : line)).join('\n');
}

function findTables(text: string, reader: Reader): Found {
  const lines = linesOf(text);
  if (isObsidian(lines)) {
    const tables = withDiceRoller(lines, reader, (plain) => readDocument(plain, reader).tables);
    return { format: say('import.format.obsidian'), tables };
  }
  return (
    readCodeList(lines, reader) ??
    (drawsGrids(lines) ? null : readDelimited(text, reader)) ??
    (isDocument(lines) ? readDocument(lines, reader) : readList(oneColumn(text), reader))
  );
}
