import { describe, expect, test } from 'vitest';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { makeFromLine } from '../../src/games/fantasy/one-line.ts';
import { undo } from '../../src/log/undo.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { lookOf } from '../../src/table/faces/face.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { allTies, thinned, tiesOf } from '../../src/table/story/ties.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { labelsOf } from '../../src/ui/ties/labels.ts';
import { layOut } from '../../src/ui/ties/layout.ts';
import { webHtml } from '../../src/ui/ties/web-html.ts';
import { heirOf } from '../campaign/inheritance.ts';
import { rulesOf } from '../campaign/support.ts';
import { crowd, showdown, tollhouse } from '../e2e/support/nights.ts';
import { exampleTable } from '../fantasy/support.ts';
import { bargain, pageOf } from '../world/support.ts';

const around = (phone, id) =>
  tiesOf(phone.state, rulesOf(phone), pageOf(phone, id)).map(
    (tie) => `${pageOf(phone, tie.to).name}: ${labelsOf(tie).join(', ').replaceAll('\u00a0', ' ')}`,
  );
const webOf = (phone, isShown) => thinned(allTies(phone.state, rulesOf(phone), isShown));

test('each tie reads from the character whose page it is, the strongest first', () => {
  const { founder, id } = tollhouse();
  expect(around(founder, id.Grum)).toEqual([
    'Abbess Orrow: struck a bargain, lost to',
    'The Eel King: lost to',
    'Nettle: stood with',
    'Ilse of the Far Bank: stood with',
  ]);
  expect(around(founder, id['Ilse of the Far Bank'])[0]).toBe('The Eel King: refused, lost to');
  expect(around(founder, id['The Eel King'])[0]).toBe('Ilse of the Far Bank: refused by, beat');
});

test('a winner’s ally has won too, even with no success of its own', () => {
  const { aino, efreet, kid, spirit, open } = exampleTable();
  for (const _ of 'ab')
    aino.act(recordResult(open(aino, [efreet, spirit], kid), [{ character: efreet, successes: 1 }]));
  expect(around(aino, spirit)).toEqual(['Efreet: stood with ×2', 'Kid: beat ×2']);
});

test('an auction ties its winner to those it beat', () => {
  const { founder, id } = showdown();
  expect([around(founder, id.Dutch), around(founder, id.Gymnast)]).toEqual([['Gunman: lost to'], []]);
});

test('no tie comes of an open conflict, an undone answer, a character with no page, or a session that is not shown', () => {
  const { aino, efreet, kid, spirit, session, open, beat } = exampleTable();
  beat(aino, aino.act(makeFromLine(session, aino.seat, 'the guards 4')), efreet);
  aino.act(undo(bargain(aino, beat(aino, efreet, kid), 'Open the lamp', 'accept')));
  open(aino, efreet, spirit);
  expect(around(aino, efreet)).toEqual(['Kid: beat']);
  expect(webOf(aino, (stage) => stage !== session).ties).toEqual([]);
});

test('a new age remembers the bargains and refusals, once each, and who met', () => {
  const { founder, id } = tollhouse();
  const next = heirOf(founder, rulesOf(founder), inheritAll(founder.state, rulesOf(founder)));
  expect(around(next, id['Ilse of the Far Bank'])).toEqual(['The Eel King: refused', 'Nettle: met', 'Grum: met']);
  expect(allTies(next.state, rulesOf(next)).get(id.Grum).get(id['Abbess Orrow']).deeds).toEqual({ bargained: 1 });
});

test('names are text in the drawing and in its list', () => {
  const { founder, id } = tollhouse();
  founder.act(writeOnSheet(id.Grum, 'name', '<img src=x>'));
  const { state } = founder;
  const faces = { nameOf: (one) => nameOf(state, one), lookOf: (one) => lookOf(state, one), outlines: {} };
  const html = webHtml(webOf(founder), { width: 600, height: 400 }, faces);
  expect([html.includes('<img'), html.match(/<li>/g).length]).toEqual([false, 7]);
});

describe('among 200 characters', () => {
  const { founder } = crowd(200);
  const web = webOf(founder);

  test('the web is thinned, and leaves nobody in it untied', () => {
    expect(web.characters.length + web.more).toBe(200);
    expect([web.characters.length, web.ties.length <= 28]).toEqual([20, true]);
    expect(new Set(web.ties.flatMap(({ from, to }) => [from, to]))).toEqual(new Set(web.characters));
  });

  test.each([
    [810, 600],
    [520, 1000],
  ])('it holds still, and every face has room inside %i by %i', (width, height) => {
    const points = [...layOut(web, { width, height }).values()];
    expect([...layOut(webOf(founder), { width, height }).values()]).toEqual(points);
    const gaps = points.flatMap((a, at) => points.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThan(95);
    expect(points.filter(({ x, y }) => Math.min(x, y, width - x, height - y) < 50)).toEqual([]);
  });
});
