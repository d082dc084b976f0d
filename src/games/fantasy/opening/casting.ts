import type { ListLine } from '../rules/crossing.ts';
import { placesFor, type Returning } from '../rules/places.ts';

/** Why an uncrossed entry does or does not bring its character back. Of a character left to the world, it is `offered` or stays `left`. */
export type Verdict = 'returns' | 'away' | 'retired' | 'has-one' | 'passed' | 'waits' | 'offered' | 'left';

export interface Overrides {
  /** Those who have a character already, and how many of the places the List has filled. */
  cast?: readonly string[];
  filled?: number;
  /** The indexes of those of the filled places that an adoption higher up would take. */
  yielding?: readonly number[];
  /** The house rule, if there is one. */
  returning?: Returning;
  /** The table's own choice for some entries, by index. */
  chosen?: ReadonlyMap<number, boolean>;
}

/** Reads the List from the top, and gives a verdict on each uncrossed entry, by its index. */
export function casting(
  lines: readonly ListLine[],
  present: readonly string[],
  { cast = [], filled = 0, yielding = [], returning, chosen = new Map() }: Overrides = {},
): Map<number, Verdict> {
  const back = lines.filter(({ crossed, player }, at) => chosen.get(at) && !crossed && present.includes(player ?? ''));
  const offered = new Set<string>();
  const hasRoom = (freed = 0): boolean => filled - freed + back.length < placesFor(present, returning);
  const hasOne = (player: string): boolean => cast.includes(player) || back.some((line) => line.player === player);
  const verdictOn = ({ character, player, left }: ListLine, at: number): Verdict => {
    // An offer fills no place until it is taken up.
    if (
      left &&
      hasRoom(yielding.filter((below) => below > at).length) &&
      !present.every(hasOne) &&
      !offered.has(character)
    ) {
      offered.add(character);
      return 'offered';
    }
    if (player === null) return left ? 'left' : 'retired';
    if (!present.includes(player)) return 'away';
    if (chosen.get(at)) return 'returns';
    if (hasOne(player) || back.some((line) => line.character === character)) return 'has-one';
    if (chosen.has(at)) return 'passed';
    return hasRoom() ? 'returns' : 'waits';
  };
  const verdicts = new Map<number, Verdict>();
  for (const [at, line] of lines.entries()) {
    if (line.crossed) continue;
    verdicts.set(at, verdictOn(line, at));
    if (verdicts.get(at) === 'returns' && !chosen.get(at)) back.push(line);
  }
  return verdicts;
}

export const entriesThat = (wanted: Verdict, verdicts: ReadonlyMap<number, Verdict>): number[] =>
  [...verdicts].flatMap(([at, verdict]) => (verdict === wanted ? [at] : []));

export const returningIn = (verdicts: ReadonlyMap<number, Verdict>): number[] => entriesThat('returns', verdicts);
