import { type Said, say } from '../../../table/said.ts';
import { called, type FantasyState } from '../state.ts';
import { type Conflict, sidesOf } from './state.ts';

/** "Efreet against Kid and Guardian spirit". Nothing while nobody is in it. */
export function sidesCalled(state: FantasyState, { members }: Pick<Conflict, 'members'>): Said | undefined {
  const [first, ...others] = sidesOf({ members }).map((side) => {
    const names = members.filter((member) => member.side === side).map(({ character }) => called(state, character));
    return say('conflict.side', { names });
  });
  return first && others.reduce((one, other) => say('conflict.against', { one, other }), first);
}

export const conflictCalled = (state: FantasyState, conflict: Conflict): Said | string =>
  conflict.title || (sidesCalled(state, conflict) ?? say('conflict.untitled'));
