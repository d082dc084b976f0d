import type { Id } from '../../../log/ids.ts';
import type { NewEvent } from '../../../log/kind.ts';
import { isGms } from '../../../table/character/holders.ts';
import { sessionOf } from '../../../table/sessions.ts';
import type { Snapshot } from '../../../table/snapshot/snapshot.ts';
import { conflictsIn, type FantasyState } from '../state.ts';
import { entriesThat, returningIn } from './casting.ts';
import { openingOf } from './opening.ts';
import { verdictsFor } from './returning.ts';
import { CharacterCast, uncast } from './roles.ts';

export const STEPS = ['people', 'draw', 'list', 'characters', 'situation'] as const;

export type Step = (typeof STEPS)[number];

/** A table that has begun a conflict is playing, whether or not it said so. */
export const isUnderWay = (state: FantasyState, session: Id): boolean =>
  openingOf(state, session).done || conflictsIn(state, session).length > 0;

/** The List offers someone to adopt, and no player has passed that by for a character from elsewhere. */
function isOffering(state: FantasyState, session: Id): boolean {
  const { roles, returns } = openingOf(state, session);
  const isPassed =
    returns.length > 0 || roles.some(({ entry, character }) => !entry && !isGms(state, session, character));
  return !isPassed && entriesThat('offered', verdictsFor(state, session)).length > 0;
}

/** There is a draw to begin from, or a scenario that needs none. */
export function hasStory(state: FantasyState, session: Id): boolean {
  const { drawn, situation } = openingOf(state, session);
  const run = state.runs[session];
  return drawn.length > 0 || (!!run && (run.ready.length > 0 || situation !== null));
}

/** Where the table has got to. It only guides: every step stays open, in any order. */
export function stepDue(state: FantasyState, session: Id): Step {
  const { roles, returns } = openingOf(state, session);
  const isChoosing = uncast(state, session).length > 0;
  // One player's early pick does not move the whole table on.
  if (!isUnderWay(state, session) && returns.length === 0) {
    if (!hasStory(state, session) && (roles.length === 0 || isChoosing)) return 'draw';
    if (returningIn(verdictsFor(state, session)).length > 0 || (isChoosing && isOffering(state, session)))
      return 'list';
  }
  return isChoosing ? 'characters' : 'situation';
}

/** The character that the List would bring back for a seat now. */
export const dueBackFor = (state: FantasyState, session: Id, seat: Id | null): Id | undefined =>
  returningIn(verdictsFor(state, session))
    .map((at) => state.list[at]?.character)
    .find((character) => state.characters[character ?? '']?.seat === seat);

/** Whom a phone is picking for: the last seat that it was `asked` to, or else its own. */
export function chooserOf(state: FantasyState, session: Id, seat: Id | null, asked: Id | null): Id | null {
  const { gm, present = [] } = state.sessions[session] ?? {};
  return [asked, seat, gm].find((one) => one && present.includes(one)) ?? present[0] ?? seat;
}

/** The next player who needs someone else's phone to pick on. */
export const nextWithNoPhone = (state: FantasyState, session: Id): Id | undefined =>
  uncast(state, session).find((seat) => !Object.values(state.phones).includes(seat));

/** Where a player who has no character should go for one. Nowhere until there is something to pick from. */
export function callFor(state: FantasyState, session: Id, seat: Id | null): Step | null {
  if (seat === null || !uncast(state, session).includes(seat)) return null;
  const { roles, done } = openingOf(state, session);
  if (!hasStory(state, session) && roles.length === 0 && !done) return null;
  return dueBackFor(state, session, seat) || isOffering(state, session) ? 'list' : 'characters';
}

/** The first to arrive by card in a session plays at once, unless the List has yet to have its say. */
export function castNewcomer(state: FantasyState, seat: Id, { characters, items }: Snapshot): NewEvent[] {
  const session = sessionOf(state, seat)?.id;
  if (!session || !uncast(state, session).includes(seat) || (items.length > 0 && !isUnderWay(state, session)))
    return [];
  return characters.map(({ id }) => CharacterCast.create({ session, character: id, part: '' }));
}
