import { type Action, refuse, together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { say } from '../../../log/message.ts';
import { seatCalled } from '../../../log/state.ts';
import { called } from '../../../table/character/record.ts';
import { presentAt } from '../list/entries.ts';
import { entriesThat } from '../opening/casting.ts';
import { type Choices, hasOne, verdictsFor } from '../opening/returning.ts';
import { unplayed } from '../opening/roles.ts';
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

/** The table may overrule the List, and so may give away an absent player's character as well. */
export const adopt =
  (session: Id, seat: Id, entry: Id): Action<FantasyState> =>
  (state, ...rest) => {
    const character = state.list.find(({ id }) => id === entry)?.character;
    if (!character) return refuse('no-entry', say('list.no-entry'));
    if (!unplayed(state).some(({ id }) => id === character))
      return refuse('played', say('character.played', { name: called(state, character) }));
    if (hasOne(state, session, seat))
      return refuse('has-one', say('opening.has-one', { name: seatCalled(state, seat) }));
    const adopted = CharacterAdopted.create({ session, character, seat, entry });
    return together(leaveToWorld(character), () => [adopted])(state, ...rest);
  };
