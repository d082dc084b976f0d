import { expect, test } from 'vitest';
import { beganTogether, twinAuctions } from '../../src/games/d0/auctions.ts';
import { editTrait } from '../../src/games/d0/traits.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { traitsOf } from '../../src/table/character/record.ts';
import { merge } from '../../src/table/seats.ts';
import { meet } from '../support/phones.ts';
import { bid, example, make, sheet, spend, spent, trait } from './support.ts';

const names = (phone, character) => traitsOf(sheet(phone, character)).map(({ value }) => value.name);

test.each([
  [0, true],
  [60_000, false],
])('first taps %i ms apart need no question: %s', (gap, together) => {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const { aino, ben, gunman, gymnast } = example('direct', 1, clock);
  bid(aino, null, gunman, 'Trickshot');
  clock.now += gap;
  bid(ben, null, gymnast, 'Acrobat');
  meet(aino, ben);
  expect(beganTogether(ben.state, twinAuctions(ben.state))).toBe(together);
});

test('a character renamed on two phones keeps both names, with a notice, until one is chosen', () => {
  const { st, aino, gunman } = example();
  st.act(writeOnSheet(gunman, 'name', 'Slim'));
  aino.act(writeOnSheet(gunman, 'name', 'Tex'));
  meet(st, aino);
  expect(sheet(st, gunman)).toMatchObject({ name: { value: 'Tex', rivals: [{ value: 'Slim' }] } });
  expect(st.notices).toEqual([expect.stringContaining('Tex’s name was edited on two phones')]);
  st.act(writeOnSheet(gunman, 'name', 'Slim'));
  expect([sheet(st, gunman).name.value, sheet(st, gunman).name.rivals, st.notices]).toEqual(['Slim', [], []]);
});

test.each(['earlier', 'later'])(
  'merged into the %s copy, equal traits are one, and those that differ are settled',
  (which) => {
    const { st } = example();
    const copies = [make(st, 'Doc', null, 'Medic, Calm +'), make(st, 'Doc', null, 'medic, Calm ++, Drunk')];
    const [from, into] = which === 'later' ? copies : copies.toReversed();
    st.act(merge(from, into));
    expect(names(st, into)).toEqual(['Medic', 'Calm', 'Drunk']);
    expect(st.notices).toEqual([expect.stringContaining('Doc’s “Calm” was edited twice')]);
    const calm = trait(st, into, 'Calm');
    st.act(editTrait(into, calm.id, calm.rivals[0].value, versionsOf(calm)));
    expect([trait(st, into, 'Calm').value.attributes.length, st.notices]).toEqual([1, []]);
  },
);

test('so is a trait that only an edit made equal, and it stays spent', () => {
  const { st } = example();
  const [first, second] = [make(st, 'Doc', null, 'Medic'), make(st, 'Doc', null, 'Medik')];
  spend(st, second, 'Medik');
  const typo = trait(st, second, 'Medik');
  st.act(editTrait(second, typo.id, { ...typo.value, name: 'Medic' }, versionsOf(typo)));
  st.act(merge(second, first));
  expect([names(st, first), spent(st, first), st.notices]).toEqual([['Medic'], ['Medic'], []]);
});
