import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, type Refusal, refuse, together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, type NewEvent, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { CharacterHanded } from '../../../table/character/events.ts';
import { handBack } from '../../../table/character/holders.ts';
import { called, playerCalled } from '../../../table/character/record.ts';
import { charactersOut } from '../../../table/convention/out.ts';
import { openSessions } from '../../../table/sessions.ts';
import { sideOf } from '../conflict/state.ts';
import { CharacterAdopted } from '../heirs/adoption.ts';
import { EntryRestored } from '../list/by-hand.ts';
import type { Written } from '../sheets.ts';
import { makeSheet } from '../sheets.ts';
import { type Character, conflictsIn, type FantasyState } from '../state.ts';
import { inSession, openingFor, openingOf, takePlace } from './opening.ts';
import type { Role } from './state.ts';

export const CharacterCast = defineKind({
  type: 'opening.cast',
  label: say('kind.opening.cast'),
  schema: v.object({ session: field.id, character: field.id, part: field.text(field.LIMITS.name) }),
  scope: inSession,
  effect: ({ session, character }) => `cast ${session} ${character}`,
  apply(state: FantasyState, { session, character, part }, { id, action }): void {
    const sheet = need(state.characters[character]);
    // Only the tap that makes a character gives it a part.
    if (part) {
      sheet.part = part;
      sheet.face.words = sheet.face.words.toSpliced(1, 0, part);
    }
    const opening = openingFor(state, session);
    if (opening.roles.some((role) => role.character === character)) return;
    const first = takerOf(state, session, part);
    if (!first) takePlace(opening, sheet, { character, entry: null, part, action });
    else {
      drop(state, session, sheet);
      const late = playerCalled(state, character);
      notify(state, {
        key: `part ${id}`,
        text: say('notice.opening.part', { first: playerCalled(state, first), part, late }),
        page: 'opening/characters',
      });
    }
  },
});

export const RoleLeft = defineKind({
  type: 'opening.leave',
  label: say('kind.opening.leave'),
  schema: v.object({ session: field.id, character: field.id }),
  scope: inSession,
  apply(state: FantasyState, { session, character }, event): void {
    const opening = openingFor(state, session);
    const [sheet, role] = [state.characters[character], opening.roles.find((held) => held.character === character)];
    if (!sheet || !role) return;
    opening.roles = opening.roles.filter((held) => held.character !== character);
    handBack(sheet, role.action, hasFought(state, session, character), event);
    drop(state, session, sheet);
  },
});

export const hasFought = (state: FantasyState, session: Id, character: Id): boolean =>
  conflictsIn(state, session).some((conflict) => sideOf(conflict, character) !== undefined);

/** For events. One that has been in no story is put out of sight, and can only be picked again. */
function drop(state: FantasyState, session: Id, sheet: Character): void {
  openingFor(state, session).dropped.push(sheet.id);
  sheet.aside = !sheet.left && !sheet.played && !hasPast(state, sheet.id);
}

const hasPast = (state: FantasyState, id: Id): boolean =>
  [...Object.values(state.openings).flatMap(({ roles }) => roles), ...state.list].some(
    ({ character }) => character === id,
  );

/** The character who is this one of the draw. */
export const takerOf = (state: FantasyState, session: Id, part: string): Id | undefined =>
  openingOf(state, session).roles.find((role) => part !== '' && role.part === part)?.character;

export const rolesOf = (state: FantasyState, session: Id | undefined, seat: Id | null): Role[] =>
  openingOf(state, session).roles.filter(({ character }) => {
    const sheet = state.characters[character];
    return sheet?.seat === seat && !sheet.retired;
  });

/** The players who have no character in this session: none cast, and none that simply walked into a conflict. */
export function uncast(state: FantasyState, session: Id): Id[] {
  const { gm, present = [] } = state.sessions[session] ?? {};
  const fighting = conflictsIn(state, session).flatMap(({ members }) =>
    members.map(({ character }) => state.characters[character]?.seat),
  );
  return present.filter(
    (seat) => seat !== gm && !fighting.includes(seat) && rolesOf(state, session, seat).length === 0,
  );
}

/** Named characters that nobody is playing, in this session, in one beside it, or at a convention's table. */
export function unplayed(state: FantasyState): Character[] {
  const played = openSessions(state).flatMap(({ id, present }) => present.flatMap((seat) => rolesOf(state, id, seat)));
  const out = charactersOut(state);
  return Object.values(state.characters).filter(
    ({ id, named, retired }) => named && !retired && !out.has(id) && !played.some(({ character }) => character === id),
  );
}

/** A seat's characters that have yet to be in any session. */
export const madeEarly = (state: FantasyState, seat: Id): Character[] =>
  unplayed(state).filter((sheet) => sheet.seat === seat && !sheet.played && !hasPast(state, sheet.id));

/** One that came from the List gets its entry back, in its old place. */
export const leaveRole =
  (session: Id, character: Id): Action<FantasyState> =>
  (state) => {
    const entry = openingOf(state, session).roles.find((role) => role.character === character)?.entry;
    const crosses = (state.crosses[entry ?? ''] ?? []).filter(
      (cross) => cross.why === 'return' && cross.session === session,
    );
    const restored =
      entry && crosses.length > 0 ? [EntryRestored.create({ entry, saw: crosses.map(({ cause }) => cause) })] : [];
    return [RoleLeft.create({ session, character }), ...restored];
  };

/** An existing character. Its sheet, and so its entries, pass to whoever takes it. */
export const takeRole =
  (session: Id, seat: Id, character: Id) =>
  (state: FantasyState): Refusal | NewEvent[] => {
    const sheet = unplayed(state).find(({ id }) => id === character);
    if (!sheet) return refuse('played', say('character.played', { name: called(state, character) }));
    if (sheet.left) return [CharacterAdopted.create({ session, character, seat, entry: null })];
    const handed = sheet.seat === seat ? [] : [CharacterHanded.create({ character, seat })];
    return [...handed, CharacterCast.create({ session, character, part: '' })];
  };

/** A new character, who may be someone in the draw. */
export const makeRole =
  (session: Id, seat: Id, sheet: Written, part = ''): Action<FantasyState> =>
  (state, actor, history) => {
    const taker = takerOf(state, session, part);
    if (taker) return refuse('taken', say('opening.part-taken', { name: playerCalled(state, taker), part }));
    const character = actor.newId();
    const made = makeSheet(sheet, seat, character);
    return together(made, () => [CharacterCast.create({ session, character, part })])(state, actor, history);
  };

/** Outside the opening. A player who makes a character during a session is taken to be playing it. */
export const makeAtTable =
  (session: Id | undefined, seat: Id, sheet: Written): Action<FantasyState> =>
  (state, ...rest) => {
    const { gm, present = [] } = state.sessions[session ?? ''] ?? {};
    const isPlaying = session && gm !== seat && present.includes(seat);
    return (isPlaying ? makeRole(session, seat, sheet) : makeSheet(sheet, seat))(state, ...rest);
  };
