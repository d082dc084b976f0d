import { type Message, say } from '../../log/message.ts';
import { CSV_EXPORT_HEADER, TEXT_EXPORT_MARK } from '../export.ts';
import { isAbulafia, readAbulafia } from './abulafia.ts';
import { readCodeList } from './code-list.ts';
import { oneColumn, readDelimited } from './delimited.ts';
import { drawsGrids, htmlAsMarkdown, isDocument, readDocument } from './document.ts';
import { type Found, linesOf, type Reader } from './found.ts';
import { isInspirationPad, readInspirationPad } from './inspiration-pad.ts';
import { isJson, parseJson, readJson } from './json.ts';
import { eachLine, readList } from './lists.ts';
import { isObsidian, withDiceRoller } from './obsidian.ts';
import { isPerchance, readPerchance } from './perchance.ts';
import { isRoll20, readRoll20 } from './roll20.ts';
import { withOnePartRolls } from './two-part.ts';

/** Works out what the text is, and hands it to that reader. */
export function find(
  text: string,
  { fileName, asLines }: { fileName: string; asLines?: boolean },
  stem: string,
  reader: Reader,
): Found | { refusal: Message } {
  if (asLines) return eachLine(linesOf(text));
  if (isJson(text, fileName)) {
    const json = parseJson(text);
    if ('value' in json) return readJson(json.value, reader);
    const isWholeList = /^\s*\[\s*"/.test(text) && /\][;,]$/.test(text.trimEnd());
    return (isWholeList && readCodeList(linesOf(text), reader)) || { refusal: json.error };
  }
  if (text.startsWith(TEXT_EXPORT_MARK)) return readAbulafia(text, stem, reader);
  const ownCsv = CSV_EXPORT_HEADER.test(text) && readDelimited(text, true, reader);
  if (ownCsv) return ownCsv;
  const isSheet = /\.(csv|tsv|tab)$/i.test(fileName);
  return (
    (!isSheet && findNamedFormat(text, fileName, stem, reader)) ||
    findTables(withOnePartRolls(text, reader), fileName, isSheet, reader)
  );
}

/** The formats of other tools, each of which has marks of its own. */
function findNamedFormat(text: string, fileName: string, stem: string, reader: Reader): Found | null {
  const lines = linesOf(text);
  if (isRoll20(lines)) return readRoll20(lines, reader);
  if (isInspirationPad(lines, fileName)) return readInspirationPad(lines, reader);
  if (isAbulafia(text)) return readAbulafia(text, stem, reader);
  if (/^\s*<(!doctype|html|meta|table|[ou]l|h\d)\b/i.test(text) && /<(tr|li)\b/i.test(text)) {
    return readDocument(linesOf(htmlAsMarkdown(text)), reader);
  }
  return readCodeList(lines, reader) ?? (isPerchance(lines) ? readPerchance(lines, reader) : null);
}

function findTables(text: string, fileName: string, isSheet: boolean, reader: Reader): Found {
  const lines = linesOf(text);
  if (!isSheet && isObsidian(lines)) {
    const tables = withDiceRoller(lines, reader, (plain) => readDocument(plain, reader).tables);
    return { format: say('import.format.obsidian'), tables };
  }
  const grid = drawsGrids(lines) ? null : readDelimited(text, isSheet, reader);
  if (grid) return grid;
  if (isDocument(lines) || /\.(md|markdown)$/i.test(fileName)) return readDocument(lines, reader);
  return readList(isSheet ? oneColumn(text) : lines, reader, isSheet);
}
