import type { Id } from '../../log/ids.ts';

/** Those who have gone longest without a conflict, given each conflict's members in order. Nobody, if all are level. */
export function longestWaiting(characters: readonly Id[], conflicts: readonly (readonly Id[])[]): Id[] {
  const latest = characters.map((character) => conflicts.findLastIndex((members) => members.includes(character)));
  const waiting = characters.filter((_, at) => latest[at] === Math.min(...latest));
  return waiting.length < characters.length ? waiting : [];
}
