// The story as it stands between conflicts.
import type { Id } from '../../log/ids.ts';
import { beatsOn } from '../../table/stage/beats.ts';
import { awaitsAnswer, hasUnspent } from './cast.ts';
import type { Conflict } from './conflict/state.ts';
import { presentAt } from './list/entries.ts';
import { openingOf } from './opening/opening.ts';
import { type Character, conflictsIn, type FantasyState } from './state.ts';

/** Whether a character is in a session's story: cast in it, or in one of its conflicts, or likely to be. */
export function inStory(state: FantasyState, session: Id | undefined): (sheet: Character) => boolean {
  const present = presentAt(state, session);
  const fighters = conflictsIn(state, session).flatMap(({ members }) => members);
  const { roles } = openingOf(state, session);
  const cast = new Set([...roles, ...fighters].map(({ character }) => character));
  const playing = new Set([...cast].map((id) => state.characters[id]?.seat));
  return ({ id, seat, npc, named, played }) => {
    if (!present.includes(seat)) return false;
    // An opponent who was only a handful of dice leaves with their conflict.
    if (!named && played) return roles.some(({ character }) => character === id);
    return cast.has(id) || !played || !(npc || playing.has(seat));
  };
}

/** A conflict has the table's attention until it is all answered, or the story has moved on without that. */
export function isLive(state: FantasyState, conflict: Conflict): boolean {
  const { outcome, session } = conflict;
  if (!outcome) return true;
  return (awaitsAnswer(conflict) || hasUnspent(conflict)) && (beatsOn(state, session).at(-1)?.time ?? 0) < outcome.time;
}
