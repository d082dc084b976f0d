import { signal } from '@preact/signals';
import { h, options, render } from 'preact';
import { useMemo } from 'preact/hooks';
import { expect, test } from 'vitest';
import { enterDie } from '../../src/games/fantasy/conflict/dice.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { addSeat } from '../../src/table/seats.ts';
import { useSlices } from '../../src/ui/context/use-slices.ts';
import { campaign } from '../bench/app/campaign.ts';

options.debounceRendering = queueMicrotask;

/** Draws a component for each reader, none of which has any markup. `act` gives the names of those drawn again. */
function screen(phone, readers) {
  const state = signal(phone.state);
  const drawn = [];
  const Reader = ({ name }) => {
    readers[name](useSlices(state));
    drawn.push(name);
  };
  const all = Object.keys(readers).map((name) => h(Reader, { name }));
  render(all, { nodeType: 1, childNodes: [] });
  return async (action) => {
    drawn.length = 0;
    phone.act(action);
    state.value = phone.state;
    await Promise.resolve();
    return drawn;
  };
}

function atTheKeypad() {
  const { phone, cast, open } = campaign(100);
  const conflict = open(cast.slice(0, 2));
  const claimed = phone.act(claim(conflict, cast[0], { from: 'loose', count: 3 }));
  return { phone, die: enterDie(conflict, claimed, 4) };
}

test('a die draws again only what reads the conflicts', async () => {
  const { phone, die } = atTheKeypad();
  const act = screen(phone, Object.fromEntries(Object.keys(phone.state).map((key) => [key, (state) => state[key]])));
  expect(await act(die)).toEqual(['conflicts']);
  expect(await act(addSeat('Gus'))).toEqual(['seats', 'seatOrigins', 'sessions']);
});

test('a slice that was read inside a memo is still followed', async () => {
  const { phone, die } = atTheKeypad();
  const counts = [];
  const useCount = (state) => useMemo(() => counts.push(Object.keys(state.seats).length), [state]);
  const act = screen(phone, { useCount });
  for (const action of [addSeat('Gus'), die, addSeat('Hal')]) await act(action);
  expect(counts).toEqual([6, 7, 8]);
});
