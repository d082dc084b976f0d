import { expect, test } from 'vitest';
import { dueBack } from '../../src/games/fantasy/list/due.ts';
import { typeInList } from '../../src/games/fantasy/list/paper.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { seatPhones } from '../support/phones.ts';

test('who is due back follows the people of this session, or of the last one', () => {
  const [gus, aino, ben, cleo] = seatPhones(fantasy, 'fantasy', ['Gus', 'Aino', 'Ben', 'Cleo', 'Dara']);
  gus.act(typeInList('x Kisfal (Aino)\nOro (Dara)\nIlse (Aino)\nVesna (Aino)\nMori (Ben)\nPekko (Cleo)'));
  expect(dueBack(gus.state, undefined)).toEqual([1, 2]);
  const session = gus.act(
    startSession(
      gus.seat,
      [gus, aino, ben, cleo].map(({ seat }) => seat),
    ),
  );
  expect(dueBack(gus.state, session)).toEqual([2, 4]);
  gus.act(endSession(session));
  expect(dueBack(gus.state, undefined)).toEqual([2, 4]);
});
