import { RANKS } from '../cards.ts';
import type { Range } from '../random-table.ts';
import { readItems } from './book.ts';
import { areCards, CARD, type Card, cardOf, MOST_CARD_ROWS, numbered, suitHeaded } from './card-labels.ts';
import { readSuitList } from './card-suits.ts';
import { countOf, type FoundTable, isBlank, type Line, type Reader } from './found.ts';
import { commonest } from './leads.ts';

const LEAD = new RegExp(String.raw`^[(\[]?${CARD}(\s?[.):\]|=,]{1,2}|\s{0,3}\p{Pd}{1,2}(?!\d|[JQK]\s)|(?=\s|$))`, 'iu');

interface CardLine extends Line, Card {
  label: string;
  mark: string;
}

function cardLine({ at, text }: Line): CardLine[] {
  const line = text.trim();
  const match = LEAD.exec(line);
  const [label = '', ...groups] = match ?? [];
  const mark = groups[5]?.trim() ?? '';
  // "As", "Ah" and "a" start sentences too, and so does "Two-headed".
  if (!match || /^\p{L}{2,5}-\p{Ll}/u.test(line) || (!/[:.)|=]/.test(mark) && /^(a\b|.[shdc]\b)/.test(label)))
    return [];
  return [{ at, label, mark, text: line.slice(label.length).trim(), ...cardOf(groups) }];
}

const adjoin = ({ ranks: one }: Card, { ranks: other }: Card = {}): boolean =>
  !!one && !!other && [other[0] - one[1], one[0] - other[1]].some((step) => (step + RANKS.length) % RANKS.length === 1);

/** Lines that start with cards, perhaps under suits; null where they do not. */
export function readCardList(lines: Line[], reader: Reader): FoundTable[] | null {
  if (lines.length > MOST_CARD_ROWS) return null;
  const all = lines.flatMap(cardLine);
  if (all.length === 0) return readSuitList(lines);
  const usual = commonest(all.map(({ mark }) => mark));
  const suited = countOf(all, ({ suit }) => suit !== undefined) * 2 > all.length;
  // With nothing after its label, "A band of" is a card only between its neighbours.
  const cards = all.filter((card, index) => {
    if (card.suit !== undefined || !card.ranks) return card.suit !== undefined || !!card.mark || !usual;
    const [before, after] = [all[index - 1], all[index + 1]];
    const opens =
      !before || adjoin(card, before) || suitHeaded(lines[card.at - (lines[0]?.at ?? 0) - 1]?.text) !== undefined;
    return !suited && (usual ? card.mark === usual || card.label.length > 3 : opens || adjoin(card, after));
  });
  const hasSuits = lines.some(({ text }) => suitHeaded(text) !== undefined);
  const labels = cards.map(({ label, mark }) => (mark || hasSuits || label !== 'A' ? label : ''));
  const filled = countOf(lines, ({ text }) => !isBlank(text));
  const isBare = cards.length === filled && cards.every(({ text }) => !text);
  const starts = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  const isOtherList = starts(/^\s*b[.)]\s/i) || (starts(/^\s*11\b/) && starts(/^\s*1\b/));
  // "King Log" and "2 sisters" are entries, unless punctuation, suits or a run of ranks say otherwise.
  const inRuns = countOf(cards, (card, index) => adjoin(card, cards[index - 1]));
  const isMarked =
    !!usual || hasSuits || starts(/[♠-♧]/) || (suited && cards.length > 4) || (inRuns > 3 && inRuns * 2 > cards.length);
  if (
    !isMarked ||
    !(areCards(cards, labels) || (hasSuits && labels.every((label) => /^\p{L}{3}/u.test(label)))) ||
    cards.length * 5 < filled ||
    isBare ||
    isOtherList
  )
    return null;

  const byLine = new Map(cards.map((card) => [card.at, card]));
  let suit: number | undefined;
  const rest = lines.filter(({ at, text }) => {
    const card = byLine.get(at);
    if (card) card.suit ??= suit;
    const headed = card ? undefined : suitHeaded(text);
    suit = headed ?? suit;
    return headed === undefined;
  });
  const { dice, ranges } = numbered(cards);
  const taken = new Set<number>();
  // A card that comes again starts another table.
  const leads = cards.map(({ at, text }, index) => {
    const range = ranges[index] as Range;
    const opens = taken.has(range[0]) && taken.size > 1 && ranges[0]?.[0] === range[0];
    if (opens) taken.clear();
    taken.add(range[0]);
    return { at, text, range, opens };
  });
  return readItems(rest, leads, reader).map((table) => ({ ...table, dice }));
}
