// The story as it stands between conflicts.

import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Suggested } from '../../oracle/parts.ts';
import { isGms } from '../../table/character/holders.ts';
import { isNewTo } from '../../table/stage/places.ts';
import { toldOn } from '../../table/story/moment.ts';
import { awaitsAnswer, hasUnspent } from './cast.ts';
import type { Conflict } from './conflict/state.ts';
import { presentAt } from './list/entries.ts';
import { sheetOfPart } from './one-line.ts';
import { openingOf } from './opening/opening.ts';
import { makeRole, uncast } from './opening/roles.ts';
import { type Character, conflictsIn, type FantasyState } from './state.ts';

/** Whether a character is in a session's story: cast in it, or in one of its conflicts, or likely to be. */
export function inStory(state: FantasyState, session: Id | undefined): (sheet: Character) => boolean {
  const present = presentAt(state, session);
  const fighters = conflictsIn(state, session).flatMap(({ members }) => members);
  const { roles, dropped } = openingOf(state, session);
  const cast = new Set([...roles, ...fighters].map(({ character }) => character));
  const playing = new Set([...cast].map((id) => state.characters[id]?.seat));
  return (sheet) => {
    const { id, seat, named, played } = sheet;
    if (!present.includes(seat)) return false;
    // An opponent who was only a handful of dice leaves with their conflict.
    if (!named && played) return roles.some(({ character }) => character === id);
    if (cast.has(id) || dropped.includes(id)) return cast.has(id);
    return isNewTo(state, session, sheet) || !(isGms(state, session, id) || playing.has(seat));
  };
}

/** A conflict has the table's attention until it is all answered, or the story has moved on without that. */
export function isLive(state: FantasyState, conflict: Conflict): boolean {
  const { outcome, session } = conflict;
  if (!outcome) return true;
  return (awaitsAnswer(conflict) || hasUnspent(conflict)) && (toldOn(state, session).at(-1)?.time ?? 0) < outcome.time;
}

/** Someone from the wings goes to a player who has no character. Anyone else's tap is for the GM. */
export const bringOn =
  (session: Id, part: string, suggested: Suggested): Action<FantasyState> =>
  (state, actor, history) => {
    const { seat } = actor;
    const player = uncast(state, session).includes(seat ?? '') ? seat : (state.sessions[session]?.gm ?? seat);
    return makeRole(session, player ?? '', sheetOfPart(part, suggested), part)(state, actor, history);
  };
