import type { OracleRow, TableDraft } from './random-table.ts';

/** The first line of a text export. It tells the importer that the rows hold no wiki markup. */
export const TEXT_EXPORT_MARK = '# Brass Mirror tables, format 1';

export const CSV_EXPORT_HEADER = /^(?:Collection[,;])?Table([,;])[\w,;]*Entry/;

const comment = (key: string, value: string | undefined): string[] => (value ? [`0,${key}: ${value}`] : []);

/** Abulafia's syntax, with what it cannot say in comment rows. */
export function tablesAsText(tables: readonly TableDraft[]): string {
  const rowLines = ({ weight, text, range, characters }: OracleRow): string[] => [
    `${weight},${text}`,
    ...comment('roll', range?.join('-')),
    ...comment('characters', characters?.join('; ')),
  ];
  const lines = tables.flatMap(({ name, collection, dice, rows }) => [
    '',
    `;${name}`,
    ...comment('collection', collection),
    ...comment('dice', dice),
    ...rows.flatMap(rowLines),
  ]);
  return `${[TEXT_EXPORT_MARK, ...lines].join('\n')}\n`;
}

// A leading apostrophe keeps a cell from being run as a formula. One that was there already gets another, and one
// alone stands for a row that is meant to be empty.
export const guard = (text: string): string => (/^'*([=+\-@＝＋－＠]|$)/.test(text) ? `'${text}` : text);

export const unguard = (cell: string): string => (/^'+([=+\-@＝＋－＠]|$)/.test(cell) ? cell.slice(1) : cell);

// Papa Parse would do this too, but it lives in the importer's worker, and a second copy is 7 kB.
const quoted = (cell: string): string =>
  /[",;\r\n\ufeff]|^ | $/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

// "1,125" would be read back as over a thousand.
const withDecimalComma = (number: number): string =>
  String(number)
    .replace(/\.\d{3}$/, '$&0')
    .replace('.', ',');

/** Ranges go in two columns, since a spreadsheet would make a date of "1-3". */
export function tablesAsCsv(tables: readonly TableDraft[], languages: readonly string[] = []): string {
  const optional = (text: string | undefined): string => (text ? guard(text) : '');
  const rows = tables.flatMap(({ name, collection, dice, rows: own }) =>
    own.map(({ weight, text, range, characters }) => ({
      Collection: optional(collection),
      Table: guard(name),
      Dice: dice ?? '',
      From: range?.[0] ?? '',
      To: range?.[1] ?? '',
      Weight: range ? '' : weight,
      Entry: guard(text),
      Characters: optional(characters?.join('; ')),
    })),
  );
  const columns = (Object.keys(rows[0] ?? {}) as (keyof (typeof rows)[number])[]).filter((column) =>
    rows.some((row) => row[column] !== ''),
  );
  return csvOf([columns, ...rows.map((row) => columns.map((column) => row[column]))], languages);
}

/**
 * CSV for the Excel of someone who reads `languages`. Where the decimal mark is a comma, as in Finnish, it parts by
 * semicolons. It needs the byte-order mark to read UTF-8, and overlooks that mark if a `sep=` line follows.
 */
export function csvOf(lines: readonly (string | number)[][], languages: readonly string[] = []): string {
  const bySemicolon = languages.some((language) => (0.5).toLocaleString(language).includes(','));
  const written = (cell: string | number): string =>
    typeof cell === 'string' ? quoted(cell) : bySemicolon ? withDecimalComma(cell) : String(cell);
  return `\ufeff${lines.map((cells) => `${cells.map(written).join(bySemicolon ? ';' : ',')}\r\n`).join('')}`;
}
