import { type Member, sidesOf } from '../../../games/fantasy/conflict/state.ts';

/** The Odds page for a line-up, as `readLineUp` reads it. */
export const oddsPath = (members: Member[]): string =>
  [
    'odds',
    ...sidesOf({ members }).map((side) =>
      members.flatMap((member) => (member.side === side ? member.character : [])).join('.'),
    ),
  ].join('/');
