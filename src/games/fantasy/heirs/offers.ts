import { type Action, refuse, together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { say } from '../../../log/message.ts';
import { seatCalled } from '../../../log/state.ts';
import { called } from '../../../table/character/record.ts';
import { presentAt } from '../list/entries.ts';
import { entriesThat, returningIn } from '../opening/casting.ts';
import { type Choices, hasOne, verdictsFor, yieldingIn } from '../opening/returning.ts';
import { leaveRole, rolesOf, unplayed } from '../opening/roles.ts';
import { placesFor } from '../rules/places.ts';
import type { FantasyState } from '../state.ts';
import { CharacterAdopted } from './adoption.ts';
import { leaveToWorld } from './leaving.ts';

/** Who may adopt at an entry: those with no character yet, and none returning from above it. */
export function heirsTo(state: FantasyState, session: Id, entry: Id, choices: Choices = {}): Id[] {
  const place = state.list.findIndex(({ id }) => id === entry);
  const served = entriesThat('returns', verdictsFor(state, session, choices))
    .filter((at) => at < place)
    .map((at) => state.characters[state.list[at]?.character ?? '']?.seat);
  return presentAt(state, session).filter((seat) => !served.includes(seat) && !hasOne(state, session, seat));
}

/** The character, adopted from further down, that the List would not have reached had this adoption come first. */
export function displacedBy(
  state: FantasyState,
  session: Id,
  seat: Id | null,
  entry: Id,
  choices: Choices = {},
): Id | undefined {
  const placeOf = (wanted: Id | null): number => state.list.findIndex(({ id }) => id === wanted);
  const [place, verdicts] = [placeOf(entry), verdictsFor(state, session, choices)];
  if (verdicts.get(place) !== 'offered') return undefined;
  const present = presentAt(state, session);
  const back = present.flatMap((player) => rolesOf(state, session, player)).filter((role) => role.entry !== null);
  const due = returningIn(verdicts).filter((at) => state.characters[state.list[at]?.character ?? '']?.seat !== seat);
  const filled = [place, ...due, ...back.map((role) => placeOf(role.entry))].sort((a, b) => a - b);
  const unreached = filled[placesFor(present, state.listRules.returning)];
  return state.list[yieldingIn(state, session).find((at) => at === unreached) ?? -1]?.character;
}

/** The table may overrule the List, and so may give away an absent player's character as well. */
export const adopt =
  (session: Id, seat: Id, entry: Id, choices: Choices = {}): Action<FantasyState> =>
  (state, ...rest) => {
    const character = state.list.find(({ id }) => id === entry)?.character;
    if (!character) return refuse('no-entry', say('list.no-entry'));
    if (!unplayed(state).some(({ id }) => id === character))
      return refuse('played', say('character.played', { name: called(state, character) }));
    if (hasOne(state, session, seat))
      return refuse('has-one', say('opening.has-one', { name: seatCalled(state, seat) }));
    const adopted = CharacterAdopted.create({ session, character, seat, entry });
    const displaced = displacedBy(state, session, seat, entry, choices);
    const sentBack = displaced ? [leaveRole(session, displaced)] : [];
    return together(leaveToWorld(character), () => [adopted], ...sentBack)(state, ...rest);
  };
