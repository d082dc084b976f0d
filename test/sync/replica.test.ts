import { expect, it } from 'vitest';
import { Replica } from '../../src/replica/replica.ts';
import { countAhead, covers, intersection, NOTHING, toPairs, union } from '../../src/replica/vector.ts';

const vector = (clocks) => NOTHING.with(Object.entries(clocks).map(([writer, clock]) => [Number(writer), clock]));

it('compares state vectors', () => {
  const [one, other] = [vector({ 1: 5, 2: 1 }), vector({ 1: 2, 3: 4 })];
  expect([countAhead(one), countAhead(one, other), countAhead(other, one)]).toEqual([6, 4, 4]);
  expect(Object.fromEntries(toPairs(union([one, other])))).toEqual({ 1: 5, 2: 1, 3: 4 });
  expect(toPairs(intersection([one, other]))).toEqual([[1, 2]]);
  expect([covers(one, other), covers(one, intersection([one, other]))]).toEqual([false, true]);
});

it('accepts its own diffs after two phones wrote one id, and while it waits behind a gap', () => {
  const [aino, ben, cleo, dara] = [1, 2, 3, 4].map((client) => new Replica(client));
  for (const phone of [aino, ben]) phone.add(['same', 'again'].map((id) => [id, 'twice']));
  const early = ben.diff();
  ben.add([['lost', 1]]);
  const base = ben.held;
  ben.add([['late', 2]]);
  for (const update of [aino.diff(), early, ben.slice(base, 1000).update])
    expect(cleo.apply(update, 'elsewhere')).toBe(true);
  expect(cleo.hasGap).toBe(true);

  expect(dara.apply(cleo.diff(), 'elsewhere')).toBe(true);
  expect(dara.apply(ben.diff(), 'elsewhere')).toBe(true);
  expect(Object.fromEntries(dara.rows())).toEqual({ same: 'twice', again: 'twice', lost: 1, late: 2 });
  expect(dara.hasGap).toBe(false);
});

it('announces each change once under its own origin, even a row added while another phone’s is arriving', () => {
  const [aino, ben, copy] = [1, 2, 3].map((client) => new Replica(client));
  ben.add([['question', 1]]);
  const origins = [];
  aino.onUpdate((update, origin) => {
    origins.push(origin);
    copy.apply(update, 'elsewhere');
  });
  aino.onRows((rows) => rows.some(([id]) => id === 'question') && aino.add([['answer', 2]]));

  aino.add([['before', 0]]);
  aino.apply(ben.diff(), 'elsewhere');
  ben.add([['stored', 3]]);
  aino.load(ben.diff());
  aino.add([['after', 4]]);

  expect(origins).toEqual(['here', 'here', 'elsewhere', 'disk', 'here']);
  expect(Object.fromEntries(copy.rows())).toEqual({ before: 0, question: 1, answer: 2, stored: 3, after: 4 });
});
