import { expect, test } from 'vitest';
import { claimsOf, poolsIn, readLineUp } from '../../src/games/fantasy/odds/line-up.ts';
import { oddsPath } from '../../src/ui/fantasy/odds/path.ts';
import { exampleTable, traitOf } from '../fantasy/support.ts';

test('the odds before any roll count every ally, each with dice of its own, and a flaw once for a side', () => {
  const { aino, efreet, kid, spirit, session } = exampleTable();
  const members = [kid, efreet, spirit].map((character) => ({ character, side: character === efreet ? 0 : 2 }));
  const lineUp = readLineUp(aino.state, oddsPath(members).split('/').slice(1));
  const dice = () => poolsIn(aino.state, session, lineUp).map(({ side, unrolled }) => `${side}: ${unrolled}`);
  expect(dice()).toEqual(['0: 5', '1: 4', '1: 6']);

  const flaw = traitOf(aino, efreet, 'entrapped');
  lineUp[1].ticked.push(flaw.id);
  expect(dice()).toEqual(['0: 5', '1: 7', '1: 6']);
  expect(claimsOf(aino.state, session, lineUp, lineUp[2]).map(({ trait }) => trait)).not.toContain(flaw);
});
