import { unturned } from '../../log/text.ts';

/** For linking: a name's own letters, whatever their case. */
export const spelt = (text: string): string =>
  unturned(text)
    .normalize()
    .toLowerCase()
    .replace(/['’"“”]/g, '');

export interface Word {
  word: string;
  /** With any punctuation before the word, so that a name does not run over the end of a sentence. */
  gap: string;
  start: number;
  end: number;
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** Unicode keeps "d’Orla", "Orla’ll", "PJ:n" and "_Orla_" whole, though each holds a name. "don’t" and "O’Brien" do not. */
const NAME_IN_WORD = /^[dl](?=['’])|(?:[\p{L}\p{N}\p{M}\u00ad]|(?<=\p{L})(?<!^[dl])['’](?!(?:s|d|ll|ve|re)$))+/giu;
/** The segmenter copies its whole input for each word, so it is handed short runs. */
const RUN = /[^\s。、，]{1,200}/gu;

type Span = [start: number, end: number, word: string];
const known = new Map<string, Span[]>();

function spansIn(run: string): Span[] {
  if (known.size > 50_000) known.clear();
  const spans =
    known.get(run) ??
    [...segmenter.segment(run)].flatMap(({ segment, index }) =>
      [...segment.matchAll(NAME_IN_WORD)].map(
        ({ 0: written, index: at }): Span => [index + at, index + at + written.length, spelt(written)],
      ),
    );
  known.set(run, spans);
  return spans;
}

export function wordsIn(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: run, index } of text.matchAll(RUN))
    for (const [from, to, word] of spansIn(run)) {
      const between = text.slice(words.at(-1)?.end, index + from);
      const gap = between === ' ' || between === '-' ? ' ' : between && `${spelt(between).trim()} `;
      words.push({ word, gap, start: index + from, end: index + to });
    }
  return words;
}

/** Equal for two writings of one name. */
export const keyOf = (name: string): string =>
  wordsIn(name)
    .map(({ word, gap }, at) => (at > 0 ? gap + word : word))
    .join('');
