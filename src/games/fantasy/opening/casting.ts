import type { Line } from '../rules/crossing.ts';

/** Why an uncrossed entry does or does not bring its character back. */
export type Verdict = 'returns' | 'away' | 'retired' | 'has-one' | 'passed' | 'waits';

export interface Overrides {
  /** Those who have a character already, and how many of the places the List has filled. */
  cast?: readonly string[];
  filled?: number;
  /** The table's own choice for some entries, by index. */
  chosen?: ReadonlyMap<number, boolean>;
}

/** Half of everyone present, the GM included. */
export const placesFor = (present: readonly string[]): number => Math.floor(new Set(present).size / 2);

/** Reads the List from the top, and gives a verdict on each uncrossed entry, by its index. */
export function casting(
  lines: readonly Line[],
  present: readonly string[],
  { cast = [], filled = 0, chosen = new Map() }: Overrides = {},
): Map<number, Verdict> {
  const back = lines.filter(({ crossed }, at) => chosen.get(at) && !crossed);
  const verdictOn = ({ character, player }: Line, at: number): Verdict => {
    if (player === null) return 'retired';
    if (chosen.get(at)) return 'returns';
    if (!present.includes(player)) return 'away';
    if (cast.includes(player) || back.some((line) => line.player === player || line.character === character)) {
      return 'has-one';
    }
    if (chosen.has(at)) return 'passed';
    return filled + back.length < placesFor(present) ? 'returns' : 'waits';
  };
  const verdicts = new Map<number, Verdict>();
  for (const [at, line] of lines.entries()) {
    if (line.crossed) continue;
    verdicts.set(at, verdictOn(line, at));
    if (verdicts.get(at) === 'returns' && !chosen.get(at)) back.push(line);
  }
  return verdicts;
}

export const returningIn = (verdicts: ReadonlyMap<number, Verdict>): number[] =>
  [...verdicts].flatMap(([at, verdict]) => (verdict === 'returns' ? [at] : []));
