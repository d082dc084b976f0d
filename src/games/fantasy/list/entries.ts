import type { Id } from '../../../log/ids.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { called } from '../../../table/character/record.ts';
import { charactersOut } from '../../../table/convention/out.ts';
import type { Conflict, Outcome } from '../conflict/state.ts';
import type { ListLine } from '../rules/crossing.ts';
import { type Loser, listing } from '../rules/listing.ts';
import type { Cross, Entry, FantasyState } from '../state.ts';

export const isCrossed = (state: FantasyState, entry: Id): boolean => (state.crosses[entry]?.length ?? 0) > 0;

/** The List as the rules read it, index for index. */
export const linesOf = (state: FantasyState): ListLine[] => {
  const out = charactersOut(state);
  return state.list.map(({ id, character }) => {
    const sheet = state.characters[character];
    // One that is dealt to a convention's table is that table's, and so is away.
    const seat = out.get(character)?.table ?? (sheet && !sheet.retired ? sheet.seat : null);
    const left = seat !== null && !out.has(character) && sheet?.left;
    return { character, player: left ? null : seat, crossed: isCrossed(state, id), left };
  });
};

/** Between sessions, everyone counts. */
export const presentAt = (state: FantasyState, session: Id | undefined): Id[] =>
  state.sessions[session ?? '']?.present ?? Object.keys(state.seats);

/** For events. The gate crosses no entry twice, so a second cross was made on another phone. */
export function crossOff(state: FantasyState, id: Id, cross: Cross): void {
  const entry = state.list.findLast((held) => held.id === id);
  const earlier = state.crosses[id] ?? [];
  state.crosses[id] = [...earlier, { ...cross }];
  if (entry && earlier.length === 0) return;
  const text = entry
    ? say('notice.list.crossed', { name: called(state, entry.character) })
    : say('notice.list.taken-off');
  notify(state, { key: `crossed ${id}`, text, page: 'list' });
}

/** Where an entry earned at some logical time goes: after every entry but those earned later. */
export const placeFor = (list: readonly Entry[], time: number): number =>
  list.findLastIndex((entry) => entry.time <= time) + 1;

/** The losers as the List's conditions read them. */
export const losersIn = ({ losers, shares }: Outcome): (Outcome['losers'][number] & Loser)[] =>
  losers.map((loser) => ({
    ...loser,
    suggestions: shares
      .filter(({ target }) => target === loser.character)
      .map(({ successes, answer }) => ({ successes, reply: answer?.reply ?? null })),
  }));

/**
 * Brings a conflict's entries into line with its outcome so far. They go on when the claiming closes and move as
 * successes are spent, so that an unanswered suggestion holds nothing up.
 */
export function relist(state: FantasyState, { id: conflict, outcome, sameAs }: Conflict): void {
  if (!outcome) return;
  const earned = sameAs ? [] : listing(outcome.condition, losersIn(outcome));
  const listed = earned.map(({ entry }) => entry);
  // Left alone while nothing changes, so that an order set by hand holds.
  if (listed.join() === outcome.listed.join()) return;

  const {
    time,
    closes: [cause = conflict],
  } = outcome;
  let first = -1;
  // An entry can also have come ahead with a visitor.
  for (const id of new Set([...outcome.listed, ...listed])) {
    const at = state.list.findLastIndex((entry) => entry.id === id);
    if (at < 0) continue;
    state.list.splice(at, 1);
    first = first < 0 ? at : Math.min(first, at);
  }
  const entries = earned.map(({ entry, character }) => ({ id: entry, character, cause, time, conflict }));
  state.list.splice(first < 0 ? placeFor(state.list, time) : first, 0, ...entries);
  outcome.listed = listed;
}
