import { expect, test } from 'vitest';
import { openAuctions } from '../../src/games/d0/auctions.ts';
import { frameOf } from '../../src/games/d0/clock.ts';
import { endFrames, rest } from '../../src/games/d0/frames.ts';
import { setColumn, setIncome } from '../../src/games/d0/options.ts';
import { toRow } from '../../src/log/event.ts';
import { undo } from '../../src/log/undo.ts';
import { bringTable, newsOf } from '../../src/table/bring.ts';
import { gather } from '../../src/table/parallel.ts';
import { merge } from '../../src/table/seats.ts';
import { returnText } from '../../src/ui/d0/phrases.ts';
import { meet } from '../support/phones.ts';
import { bid, example, make, sheet, spend, spent, trait } from './support.ts';

const points = (phone, ...characters) => characters.map((id) => sheet(phone, id).points);

test('two sessions at once each have their own frames, opponents and rests', () => {
  const { phones, st, aino, ben, gunman, gymnast } = example('exact');
  const first = st.act(gather(st.seat, [aino.seat]));
  meet(...phones);
  const second = ben.act(gather(ben.seat, []));
  const [thug, wolf] = [make(st, 'Thug', null, 'Big'), make(ben, 'Wolf', null, 'Teeth')];
  spend(st, gunman, 'Trickshot');
  spend(ben, gymnast, 'Acrobat');
  meet(...phones);
  st.act(endFrames(3));
  ben.act(endFrames());
  st.act(rest());
  meet(...phones);
  expect([frameOf(st.state, first), frameOf(st.state, second)]).toEqual([4, 2]);
  expect(points(st, gunman, thug, gymnast, wolf)).toEqual([12, 12, 4, 4]);
  expect([spent(st, gunman), spent(st, gymnast)]).toEqual([[], ['Acrobat']]);
});

test('frames do not pass for a player who is not at the session, until their character bids in it', () => {
  const { st, aino, gunman, gymnast } = example('exact');
  st.act(gather(st.seat, [aino.seat]));
  st.act(endFrames());
  spend(st, gymnast, 'Acrobat');
  st.act(endFrames());
  expect(points(st, gunman, gymnast)).toEqual([8, 4]);
});

test('one session started on two phones, once merged, has ended its first frame once', () => {
  const { st, aino, gunman } = example('exact');
  const [first, second] = [st, aino].map((phone) => {
    const session = phone.act(gather(st.seat, [aino.seat]));
    phone.act(endFrames());
    return session;
  });
  meet(st, aino);
  st.act(merge(second, first));
  expect([frameOf(st.state, first), ...points(st, gunman)]).toEqual([2, 4]);
});

test('a table that is brought in keeps its past, and then plays by this table’s frames and options', () => {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const [home, away] = [example('direct', 1, clock), example('exact', 2, clock)];
  const { st } = home;
  away.st.act(setIncome(7));
  away.st.act(setColumn({ name: 'Core', rate: 6, numbers: {} }, 'primary'));
  spend(away.st, away.gunman, 'Trickshot');
  spend(st, home.gunman, 'Grudge');
  away.st.act(endFrames(4));
  st.act(endFrames(2));
  bid(away.st, null, away.gymnast, 'Acrobat');

  st.engine.replica.add(newsOf(st.log, away.st.log).map(toRow));
  const before = structuredClone(st.state.characters);
  const brought = st.act(bringTable(away.st.log, {}));
  const status = (character, name) => returnText(st.state, trait(st, character, name));
  expect(st.state).toMatchObject({ model: 'direct', pointsPerFrame: 4, notices: {} });
  expect([frameOf(st.state, st.log.table), openAuctions(st.state, st.log.table, st.log.table)]).toEqual([3, []]);
  expect(points(st, home.gunman, away.gunman)).toEqual([0, 28]);
  expect([status(home.gunman, 'Grudge'), status(away.gunman, 'Trickshot')]).toEqual([
    'back in 8 frames',
    'back in 2 frames',
  ]);

  const ended = st.act(endFrames(2));
  expect(spent(st, away.gunman)).toEqual([]);
  for (const id of [ended, brought]) st.act(undo(id));
  expect(st.state.characters).toEqual(before);
});
