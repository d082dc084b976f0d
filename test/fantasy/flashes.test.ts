import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { enterDie } from '../../src/games/fantasy/conflict/dice.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { addTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { reveal } from '../../src/table/stage/revealing.ts';
import { flashes } from '../../src/ui/fantasy/flashes.ts';
import { watchNews } from '../../src/ui/show/news.ts';
import { revealsIn } from '../../src/ui/show/reveals.ts';
import { fantasyTable } from '../e2e/support/tables.ts';
import { meet } from '../support/phones.ts';
import { close, roll, sheet, wish } from './support.ts';

/** `shown` gives what Ben's phone makes of all that Gus has done since it was last asked. */
function watched(now) {
  const table = fantasyTable({ Gus: ['Efreet'], Ben: ['Kid'] }, { phones: 2, clock: { now } }).startSession();
  const [gus, ben] = table.phones;
  meet(gus, ben);
  const state = signal(ben.state);
  const seen = [];
  watchNews(
    { state, log: ben.log, record: signal(ben) },
    (news) => seen.push(...revealsIn(news, table.session), ...flashes(news, table.session)),
    () => seen.push({ heading: 'Withdraw', text: 'what is showing' }),
  );
  const shown = () => {
    meet(gus, ben);
    state.value = { ...ben.state };
    return seen.splice(0).map(({ heading, text }) => `${heading} ${text}`);
  };
  return { table, gus, shown, ...table.id };
}

test('a turn, the verdict, the List, going out and a secret each show once, and an undo withdraws them', () => {
  const { table, gus, shown, Efreet, Kid } = watched(Date.now());
  const { conflict } = table.fight([['Efreet'], ['Kid']]);
  roll(gus, conflict, Kid, wish(gus, Kid, 'naive'), [1, 1, 1]);
  expect(shown()).toEqual([]);
  const genie = roll(gus, conflict, Efreet, wish(gus, Efreet, 'genie'), [6, 6, 6, 6]);
  expect(shown()).toEqual([]);
  gus.act(enterDie(conflict, genie, 6));
  expect(shown()).toEqual(['The lead turns! Efreet leads by 5']);
  close(gus, conflict);
  expect(shown()).toEqual(['The dice have spoken Efreet wins by 5', 'Onto the List Kid']);
  const refusal = gus.act(answer(conflict, Efreet, Kid, 'harm'));
  expect(shown()).toEqual(['Out of the session Kid']);
  const undone = gus.act(undo(refusal));
  expect(shown()).toEqual(['Withdraw what is showing']);
  gus.act(undo(undone));
  expect(shown()).toEqual(['Withdraw what is showing']);
  gus.act(reveal(fantasy, { kind: 'trait', of: Efreet, text: 'the kid’s father 2' }));
  gus.act(addTrait(Efreet, 'vain', 2));
  expect(shown()).toEqual(['A secret is out “the kid’s father”']);
  gus.act(claim(table.fight([['Efreet'], ['Kid']]).conflict, Kid, { from: 'list', entry: gus.state.list[0].id }, true));
  expect(shown()).toEqual(['Crossed off the List Kid']);
});

test('allies who both have successes are named as a side, with their sum', () => {
  const { table, gus, shown } = watched(Date.now());
  table.id.Hound = sheet(gus, 'Hound', { keen: 3 });
  table
    .fight([['Efreet', 'Hound'], ['Kid']])
    .roll('Kid', [2])
    .roll('Efreet', [2])
    .roll('Hound', [6, 6]);
  shown();
  close(gus, table.roll('Efreet', [5]).conflict);
  expect(shown()).toContain('The dice have spoken Efreet’s side wins by 3');
});

test('a phone that catches up shows nothing', () => {
  const { table, shown } = watched(Date.now() - 600_000);
  table.beat('Efreet', 'Kid');
  expect(shown()).toEqual([]);
});
