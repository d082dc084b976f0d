import type { Id } from '../../log/ids.ts';

/** Someone tapped into a conflict. */
export interface Tapped {
  character: Id;
  isGms: boolean;
  /** Set by hand. */
  side?: number;
}

/** The players stand against the GM's. Where all are of one kind, the first stands against the rest. */
export function takeSides(tapped: readonly Tapped[]): { character: Id; side: number }[] {
  const isMixed = new Set(tapped.map(({ isGms }) => isGms)).size > 1;
  return tapped.map(({ character, isGms, side }, at) => ({ character, side: side ?? +(isMixed ? isGms : at > 0) }));
}

/** Those who have gone longest without a conflict, given each conflict's members in order. Nobody, if all are level. */
export function longestWaiting(characters: readonly Id[], conflicts: readonly (readonly Id[])[]): Id[] {
  const latest = characters.map((character) => conflicts.findLastIndex((members) => members.includes(character)));
  const waiting = characters.filter((_, at) => latest[at] === Math.min(...latest));
  return waiting.length < characters.length ? waiting : [];
}
