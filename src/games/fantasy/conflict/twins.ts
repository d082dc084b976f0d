import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { findTwins, type Twins } from '../../../table/twins.ts';
import { relist } from '../list/entries.ts';
import { conflictsIn, type FantasyState } from '../state.ts';
import { takeBackChange } from './answers.ts';
import { CONFLICTS_SEEN } from './members.ts';
import type { Conflict } from './state.ts';

/** Two conflicts that were begun apart, with much the same named characters. Each phone makes its own nameless ones. */
export function twinConflicts(state: FantasyState, session: Id | undefined): Twins | undefined {
  const namedIn = ({ members }: Conflict): Id[] =>
    members.map(({ character }) => character).filter((id) => state.characters[id]?.named);
  const recent = (state.sittings[session ?? '']?.conflicts ?? []).slice(-CONFLICTS_SEEN);
  const conflicts = conflictsIn(state, session).filter(({ id }) => recent.includes(id));
  return findTwins(state, conflicts, (earlier, later) => {
    if (later.saw.includes(earlier.id)) return false;
    const [a, b] = [namedIn(earlier), namedIn(later)];
    const shared = a.filter((id) => b.includes(id)).length;
    return shared > 1 || (shared === 1 && Math.min(a.length, b.length) === 1);
  });
}

/** Not an undo: two phones that each kept a different record would then have undone both. */
export const TwinDropped = defineKind({
  type: 'conflict.same',
  label: say('kind.conflict.same'),
  schema: v.object({ keep: field.id, drop: field.id }),
  effect: ({ keep, drop }) => `same ${[keep, drop].sort()}`,
  apply(state: FantasyState, body): void {
    const [keep, drop] = [need(state.conflicts[body.keep]), need(state.conflicts[body.drop])];
    if (keep.sameAs || drop.sameAs || keep === drop) return;
    drop.sameAs = keep.id;
    for (const share of drop.outcome?.shares.toReversed() ?? []) takeBackChange(state, share);
    for (const { source } of drop.claims) {
      for (const entry of source.from === 'list' ? source.entries : []) {
        const crosses = (state.crosses[entry] ?? []).filter(({ conflict }) => conflict !== drop.id);
        state.crosses[entry] = crosses;
        if (crosses.length < 2) delete state.notices[`crossed ${entry}`];
      }
    }
    // An entry that has been spent since is spent in the record that stays.
    for (const { character, entry } of drop.outcome?.losers ?? []) {
      const kept = keep.outcome?.losers.find((loser) => loser.character === character)?.entry;
      const crosses = state.crosses[entry]?.splice(0) ?? [];
      if (kept && crosses.length > 0) state.crosses[kept] = [...(state.crosses[kept] ?? []), ...crosses];
    }
    relist(state, drop);
  },
});

export const keepOneConflict =
  (keep: Id, drop: Id): Action<FantasyState> =>
  () => [TwinDropped.create({ keep, drop })];
