// Who holds a character, and so whether it is the GM's.
import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { openSessions } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { asOf, type Character, type Holder } from './record.ts';

/** For events. */
export function hold(character: Character, { seat, left }: Holder, { time, action, table }: TableEvent): void {
  if (character.holders.length > 0 && character.seat === seat && character.left === left) return;
  Object.assign(character, { seat, left });
  character.holders.push({ seat, left, time, action, table });
}

/** For events. Takes back the change of hands that an action made, unless there has been another since. */
export function handBack(character: Character, taking: Id, hasPlayed: boolean, event: TableEvent): void {
  const before = character.holders.findLastIndex(({ action }) => action !== taking);
  const holder = character.holders[before];
  if (!holder || before === character.holders.length - 1) return;
  // Someone who never played it leaves no trace.
  if (hasPlayed) hold(character, holder, event);
  else
    Object.assign(character, { seat: holder.seat, left: holder.left, holders: character.holders.slice(0, before + 1) });
}

/** Who ran a session at a logical time, or runs it now. Between sessions it is whoever ran the last. */
export function gmOf(state: TableState, session: Id | undefined, time = Number.POSITIVE_INFINITY): Id | undefined {
  const gms = state.sessions[session ?? '']?.gms;
  if (gms) return asOf(gms, time)?.seat;
  return Object.values(state.sessions).findLast(({ gm, from }) => gm && !from)?.gm ?? undefined;
}

/** One character of a scenario can be at several tables at once. What happens at another does not reach this session. */
export function holderAt(state: TableState, session: Id | undefined, character: Character, time: number): Holder {
  const { table, gms } = state.sessions[session ?? ''] ?? {};
  const began = gms?.[0]?.time ?? Number.POSITIVE_INFINITY;
  const holders = character.holders.filter((holder) => holder.table === table || holder.time < began);
  return asOf(holders, time) ?? asOf(character.holders, time) ?? character;
}

/** A character is the GM's in a session when its holder runs that session. */
export function isGms(state: TableState, session: Id | undefined, id: Id, time = Number.POSITIVE_INFINITY): boolean {
  const character = state.characters[id];
  const seat = character ? holderAt(state, session, character, time).seat : null;
  return seat === null || seat === gmOf(state, session, time);
}

export const isRunning = (state: TableState, seat: Id | null): boolean =>
  seat === null || openSessions(state).some(({ gm }) => gm === seat);
