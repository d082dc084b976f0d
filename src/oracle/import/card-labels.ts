// Playing cards as people write them: "Ace", "4H", "A♥", "Queen of spades", "2–5".
import { cardIndex, DECK_SIZE, RANKS } from '../cards.ts';
import { type Dice, plainDie } from '../dice.ts';
import type { Range } from '../random-table.ts';
import { countOf } from './found.ts';

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_NAMES = [
  /[♠♤]|\bspades?\b|^s$/i,
  /[♥♡❤]|\bhearts?\b|^h$/i,
  /[♦♢]|\bdiamonds?\b|^d$/i,
  /[♣♧]|\bclubs?\b|^c$/i,
];

const RANK = `(?:${RANK_WORDS.join('|')}|10|[1-9AJQK])s??`;
const SIGN = '[♠♤♥♡❤♦♢♣♧]\\ufe0f?';
const SUIT_WORD = '(?:spade|heart|diamond|club)s?';

/** The tarot's names, which some oracles print beside the card's: "Jack/Page of Hearts/Cups", "Clubs (Wands)". */
const TAROT = String.raw`(?:(?:\w{1,9} of )?(?:cup|chalice|wand|stave|staff|rod|baton|sword|pentacle|coin|dis[ck])s?|page|knight|knave)`;
const [TWIN_BEFORE, TWIN] = [`(?:${TAROT} ?/ ?)?`, String.raw`(?: ?/ ?${TAROT}| or ${TAROT}| ?\(${TAROT}\))?`];
const JOKER_KIND = `(?:red|black|big|little|high|low|colou?r(?:ed)?|first|second|[1-4])`;
const JOKER = String.raw`(?:(?:the|${JOKER_KIND}) )?(?:joker[si]?|🃏)(?:(?:,? | ?\p{Pd} ?| #)${JOKER_KIND}(?=\s*(?:$|[^\p{L}\s]))| ?\([^()]{1,20}\)|/(?:the )?fool)?`;

/** Source for a regular expression with the flags `iu`, and five groups. */
export const CARD = String.raw`(?:${TWIN_BEFORE}(?:(${SIGN}|${SUIT_WORD},?) ?)?(${RANK})${TWIN}(?:(?: ?[\p{Pd}/] ?|, ?| to | or )(${RANK})(?![\p{L}\d]| \p{Ll})){0,3}(?: ?(${SIGN})|((?: of)? ${TWIN_BEFORE}${SUIT_WORD}|[SHDC]))?${TWIN}|${JOKER})(?![\p{L}\d'’])`;

/** Room for many packs. Longer files are not searched for cards, which would slow every one of them. */
export const MOST_CARD_ROWS = 5000;

export interface Card {
  /** Ace is 1. Absent for a joker. */
  ranks?: Range;
  suit?: number;
}

export function suitIn(text = ''): number | undefined {
  const suits = [...SUIT_NAMES.keys()].filter((suit) => SUIT_NAMES[suit]?.test(text.trim()));
  return suits.length === 1 ? suits[0] : undefined;
}

const SUIT_HEADING = new RegExp(
  String.raw`^[\s#*]*(?:${SIGN} ?)?${TWIN_BEFORE}(?:${SIGN}|${SUIT_WORD})${TWIN}(?: ?${SIGN})?[\s*]*(?:$|[:(\p{Pd}])`,
  'iu',
);

/** The suit of "Hearts", "♥" or "Hearts: love and loss". */
export const suitHeaded = (text = ''): number | undefined =>
  SUIT_HEADING.test(text) ? suitIn(SUIT_HEADING.exec(text)?.[0]) : undefined;

function rankOf(written: string): number {
  const word = written.toLowerCase().replace(/s$/, '');
  return Number(word) || RANK_WORDS.indexOf(word) + 1 || (RANKS as readonly string[]).indexOf(word.toUpperCase()) + 1;
}

/** Reads the groups of `CARD`. */
export function cardOf([before, first, last, sign, after]: (string | undefined)[]): Card {
  if (!first) return {};
  const [one, other] = [rankOf(first), rankOf(last ?? first)];
  // In "J–A" the ace is high.
  const ranks: Range = other === 1 && one > 9 ? [one, RANKS.length + 1] : [Math.min(one, other), Math.max(one, other)];
  return { ranks, suit: suitIn(before ?? sign ?? after) };
}

/** Whether labels are cards, and not a numbered or a lettered list. */
export function areCards(cards: Card[], written: string[]): boolean {
  const courts = new Set(cards.flatMap(({ ranks = [] }) => ranks.filter((rank) => rank > 10)));
  const pips = countOf(cards, ({ ranks }) => ranks && ranks[0] > 1 && ranks[0] <= 10);
  const hasAce = written.some((label) => /^a/i.test(label)) && !written.some((label) => /^1\b/.test(label));
  const suited = countOf(cards, ({ suit }) => suit !== undefined);
  return (suited > 1 && suited * 2 > cards.length) || (pips > 0 && (courts.size > 1 || (hasAce && pips > 1)));
}

/** Numbers the cards as a d52, or as a d13 where they have no suits. Jokers come after the last card. */
export function numbered(cards: Card[]): { dice: Dice; ranges: Range[] } {
  const bySuit = cards.every(({ ranks, suit }) => !ranks || suit !== undefined);
  let joker = bySuit ? DECK_SIZE : RANKS.length + 1;
  const ranges = cards.map(({ ranks, suit = 0 }): Range => {
    if (!ranks) return [++joker, joker];
    return bySuit ? [cardIndex(suit, ranks[0]), cardIndex(suit, ranks[1])] : ranks;
  });
  return { dice: plainDie(bySuit ? DECK_SIZE : RANKS.length), ranges };
}
