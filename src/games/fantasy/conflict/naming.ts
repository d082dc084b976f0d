import { type Message, say } from '../../../log/message.ts';
import { called } from '../../../table/character/record.ts';
import type { FantasyState } from '../state.ts';
import { type Conflict, sidesOf } from './state.ts';

/** "Efreet against Kid and Guardian spirit". Nothing while nobody is in it. */
export function sidesCalled(state: FantasyState, { members }: Pick<Conflict, 'members'>): Message | undefined {
  const [first, ...others] = sidesOf({ members }).map((side) => {
    const names = members.filter((member) => member.side === side).map(({ character }) => called(state, character));
    return say('conflict.side', { names });
  });
  return first && others.reduce((one, other) => say('conflict.against', { one, other }), first);
}

export const conflictCalled = (state: FantasyState, conflict: Conflict): Message | string =>
  conflict.title || (sidesCalled(state, conflict) ?? say('conflict.untitled'));
