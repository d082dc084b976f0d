import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, type Refusal, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { markPlayed } from '../../../table/character/edits.ts';
import { isGms } from '../../../table/character/holders.ts';
import { called } from '../../../table/character/record.ts';
import { side } from '../fields.ts';
import { type FantasyState, sittingFor } from '../state.ts';
import { inConflict, whileClaiming } from './guards.ts';
import { type Conflict, type Member, sideOf, sidesOf } from './state.ts';

/** How many of the session's conflicts a new one names as seen. Only those can be asked about as its twin. */
export const CONFLICTS_SEEN = 30;

export const ConflictOpened = defineKind({
  type: 'conflict.open',
  label: say('kind.conflict.open'),
  schema: v.object({
    session: field.id,
    title: field.text(field.LIMITS.name),
    members: field.list(v.object({ character: field.id, side })),
    saw: field.list(field.id),
  }),
  apply(state: FantasyState, { session, title, members, saw }, { id, seat, time }): void {
    need(state.sessions[session]);
    const conflict: Conflict = {
      id,
      session,
      title,
      opened: time,
      seat,
      saw: [...saw],
      members: [],
      claims: [],
      done: [],
      outcome: null,
      sameAs: null,
    };
    state.conflicts[id] = conflict;
    sittingFor(state, session).conflicts.push(id);
    for (const member of members) admit(state, conflict, member, id);
  },
});

/** Also a change of side, and with a null side, leaving. */
export const ConflictJoined = defineKind({
  type: 'conflict.join',
  label: say('kind.conflict.join'),
  schema: v.object({ conflict: field.id, character: field.id, side: v.nullable(side) }),
  scope: inConflict,
  apply(state: FantasyState, { conflict: id, character, side }, event): void {
    const conflict = need(state.conflicts[id]);
    // Dice claimed on another phone hold a character where it is.
    if (conflict.claims.some((claim) => claim.character === character)) return;
    const member = conflict.members.find((held) => held.character === character);
    if (side === null) conflict.members = conflict.members.filter((held) => held !== member);
    else if (member) member.side = side;
    else admit(state, conflict, { character, side }, event.id);
  },
});

export const ConflictTitled = defineKind({
  type: 'conflict.title',
  label: say('kind.conflict.title'),
  schema: v.object({ conflict: field.id, title: field.text(field.LIMITS.name) }),
  scope: inConflict,
  apply(state: FantasyState, { conflict, title }): void {
    need(state.conflicts[conflict]).title = title;
  },
});

export function admit(state: FantasyState, conflict: Conflict, { character, side }: Member, event: Id): void {
  if (sideOf(conflict, character) === undefined) conflict.members.push({ character, side });
  markPlayed(state, character, event);
}

function barFromJoining(state: FantasyState, character: Id): Refusal | undefined {
  const sheet = state.characters[character];
  if (!sheet) return refuse('no-character', say('character.gone'));
  return sheet.retired ? refuse('retired', say('character.retired', { name: called(state, character) })) : undefined;
}

export const openConflict =
  (session: Id, members: Member[], title = ''): Action<FantasyState> =>
  (state) => {
    if (state.sessions[session]?.ended !== false) return refuse('ended', say('conflict.session-ended'));
    const saw = state.sittings[session]?.conflicts.slice(-CONFLICTS_SEEN) ?? [];
    const bar = members.map(({ character }) => barFromJoining(state, character)).find(Boolean);
    return bar ?? [ConflictOpened.create({ session, title, members, saw })];
  };

export const joinConflict = (id: Id, character: Id, side: number | null): Action<FantasyState> =>
  whileClaiming(id, (conflict, state) => {
    if (conflict.claims.some((claim) => claim.character === character)) {
      return refuse('has-claimed', say('conflict.has-claimed', { name: called(state, character) }));
    }
    if (conflict.claims.some(({ source }) => source.from === 'trait' && source.owner === character)) {
      return refuse('exploited', say('conflict.exploited', { name: called(state, character) }));
    }
    const bar = side === null ? undefined : barFromJoining(state, character);
    return bar ?? [ConflictJoined.create({ conflict: id, character, side })];
  });

export const titleConflict =
  (conflict: Id, title: string): Action<FantasyState> =>
  () => [ConflictTitled.create({ conflict, title })];

export function freeSide(members: Member[]): number {
  let free = 0;
  while (members.some(({ side }) => side === free)) free++;
  return free;
}

/** Where a nameless opponent most likely belongs: with the GM's characters, or else on a side of its own. */
export function opposingSide(state: FantasyState, session: Id | undefined, members: Member[]): number {
  const sides = sidesOf({ members });
  const isOpposition = (side: number): boolean =>
    members.every((member) => member.side !== side || isGms(state, session, member.character));
  return (sides.length > 1 ? sides.find(isOpposition) : undefined) ?? freeSide(members);
}
