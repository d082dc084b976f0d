import { expect, test } from 'vitest';
import { cardIndex, RANKS, SUITS } from '../../src/oracle/cards.ts';
import { tablesAsCsv, tablesAsText } from '../../src/oracle/export.ts';
import { labelFor, numberingOf, rowsByCard } from '../../src/oracle/numbering.ts';
import { notesOf, read, rowsOf } from './support.ts';

const WORDS = ['Ace', ...RANKS.slice(1, 10), 'Jack', 'Queen', 'King'];
// As a book might order them, which is not the app's order.
const ORDER = [1, 3, 0, 2];
const entry = (suit, rank) => `Omen ${'wxyz'[suit]}${'abcdefghijklm'[rank]}, at dusk`;
const title = (suit) => SUITS[suit].name.replace(/^./, (letter) => letter.toUpperCase());
const pack = (row, heading = () => []) =>
  ORDER.flatMap((suit) => [heading(suit), RANKS.map((_, rank) => row(suit, rank, entry(suit, rank)))].flat()).join(
    '\n',
  );
const drawn = (table, suit, rank) => table.rows[rowsByCard(numberingOf(table))[cardIndex(suit, rank)]]?.text;
const matrix = (between) =>
  RANKS.map((label, rank) => [label, ...ORDER.map((suit) => entry(suit, rank))].join(between)).join('\n');

test.each([
  ['letters', pack((suit, rank, text) => `${RANKS[rank]}${title(suit)[0]}: ${text}`)],
  ['signs', pack((suit, rank, text) => `${RANKS[rank]}${SUITS[suit].sign} ${text}`)],
  ['emoji first, in bullets', pack((suit, rank, text) => `- **${SUITS[suit].sign}\ufe0f${RANKS[rank]}** – ${text}`)],
  ['words', pack((suit, rank, text) => `${WORDS[rank]} of ${title(suit)}: ${text}`)],
  ['headings', `Winter\n\n${pack((_, rank, text) => `${WORDS[rank]}. ${text}`, title)}`],
  [
    'headings and bare letters',
    pack(
      (_, rank, text) => `${RANKS[rank]} ${text}`,
      (suit) => `\n${SUITS[suit].sign} ${title(suit)} (love)`,
    ),
  ],
  ['labels on lines of their own', pack((_, rank, text) => `${WORDS[rank]}\n${text}`, title)],
  [
    'Markdown headings',
    pack(
      (_, rank, text) => `* ${RANKS[rank]}: ${text}`,
      (suit) => `\n## ${title(suit)}\n`,
    ),
  ],
  ['headings and no ranks', pack((_suit, _rank, text) => text, title)],
  [
    'headings and numbers',
    pack(
      (_, rank, text) => `${rank + 1}. ${text}`,
      (suit) => `\n${title(suit)}:`,
    ),
  ],
  ['tabs', pack((suit, rank, text) => `${RANKS[rank]}${SUITS[suit].sign}\t${text}`)],
  ['tabs under headings', pack((_, rank, text) => `${RANKS[rank]}\t${text}`, title)],
  ['a column of suits', `Suit,Rank,Omen\n${pack((suit, rank, text) => `${title(suit)},${WORDS[rank]},"${text}"`)}`],
  ['a Markdown table', `Card | Omen\n-|-\n${pack((suit, rank, text) => `${RANKS[rank]}${title(suit)[0]} | ${text}`)}`],
  ['a column for each suit', `Card\t${ORDER.map(title).join('\t')}\n${matrix('\t')}`],
  [
    'the same in Markdown',
    `| | ${ORDER.map((suit) => SUITS[suit].sign).join(' | ')} |\n|-|-|-|-|-|\n${matrix(' | ').replace(/^/gm, '| ')}`,
  ],
])('every real card finds its row: %s', (_name, text) => {
  const { tables } = read(text);
  expect(tables).toHaveLength(1);
  expect(tables[0].rows.map(({ weight }) => weight)).toEqual(Array(52).fill(1));
  for (const suit of ORDER)
    for (const rank of RANKS.keys()) expect(drawn(tables[0], suit, rank)).toBe(entry(suit, rank));
  for (const write of [tablesAsText, tablesAsCsv]) expect(read(write(tables)).tables).toEqual(tables);
});

test('ranks with no suit answer to every suit, in any order, and runs of them weigh more', () => {
  const [table] = read('2-5: Fog\n6–10: Rain\nJ-A: Sun\nJoker: Hail').tables;
  expect(table.rows.map(({ weight, range }) => `${weight} ${labelFor(table.dice, range)}`)).toEqual([
    '4 2–5',
    '5 6–10',
    '4 J–A',
    '1 Joker',
  ]);
  expect([drawn(table, 2, 0), drawn(table, 3, 1), drawn(table, 0, 12)]).toEqual(['Sun', 'Fog', 'Sun']);
});

test('a card that the oracle lacks is named, and finds no row', () => {
  const text = 'A♥ Fog\n2♥ A band of\n3 thieves\n4♥ Sun';
  expect(rowsOf(text)).toEqual(['1 Fog', '1 A band of 3 thieves', '1 Sun']);
  expect(notesOf(text)).toContain('4 A gap: no row has 3♥.');
  expect(drawn(read(text).tables[0], 0, 0)).toBeUndefined();
});

test.each([
  'Ace of Spades\n2 of Spades\nKing of Hearts',
  'King of thieves\nQueen of the May\nJack the lad\n2 sisters\nA mill',
  'A ferryman\n2 sisters\n3 goats\n4 mills',
  'Two brothers\nThree witches\nKing Log\nQueen Mab',
  '3D glasses\nAs above\nAh, well\n2H sword',
])('entries that only look like cards stay whole: %j', (text) => {
  expect(rowsOf(text)).toEqual(text.split('\n').map((line) => `1 ${line}`));
});

test('a suit can be a row', () => {
  const [table] = read('Hearts: love\nSpades: death\nClubs: war\nDiamonds: gold').tables;
  expect(ORDER.map((suit) => drawn(table, suit, 6))).toEqual(['love', 'war', 'death', 'gold']);
});

test('cards can be what a roll gives', () => {
  expect(rowsOf('Roll,Result\n1,A♥\n2,K♠\n3,4♦')).toEqual(['1 A♥', '1 K♠', '1 4♦']);
});
