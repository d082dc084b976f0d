import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeSheet as makeD0 } from '../../src/games/d0/characters.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { makeRole } from '../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { Log } from '../../src/log/log.ts';
import { undo } from '../../src/log/undo.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { chooseFace } from '../../src/table/faces/choosing.ts';
import { EMBLEMS } from '../../src/table/faces/emblems.ts';
import { defaultLook, lookOf } from '../../src/table/faces/face.ts';
import { standInColours } from '../../src/table/faces/session.ts';
import { merge } from '../../src/table/seats.ts';
import { startSession } from '../../src/table/sessions.ts';
import { meet, seatPhones } from '../support/phones.ts';

const make = (phone, name) => phone.act(makeSheet({ name, traits: [] }, phone.seat));

test.each([
  [['the king’s taster'], 'jeweled-chalice'],
  [['Captain of the Guard'], 'flying-flag'],
  [['the guards'], 'checked-shield'],
  [['Grum', 'lives under a bridge', 'TROLL'], 'troll'],
  [['Dr. Okafor', 'hacker'], 'stethoscope'],
  [['Ilse', 'constructor'], 'compass'],
])('%j suggests %s', (words, emblem) => {
  expect(defaultLook('AAAAAAAAAAA', words).emblem).toBe(emblem);
});

test('no word suggests two emblems', () => {
  const words = Object.values(EMBLEMS).join(' ').split(' ');
  expect(words.filter((word, at) => words.indexOf(word) !== at)).toEqual([]);
});

test('a default comes from the part in the draw, is the same on every phone, and outlasts a new name', () => {
  const [aino, ben] = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben']);
  const session = aino.act(startSession(ben.seat, [aino.seat, ben.seat]));
  const sheet = { name: 'Ilse', traits: [{ name: 'sly', value: 2 }] };
  const ilse = aino.act(makeRole(session, aino.seat, sheet, 'the poisoner'));
  const look = lookOf(aino.state, ilse);
  aino.act(writeOnSheet(ilse, 'name', 'Queen Ilse', [ilse]));
  meet(aino, ben);
  expect([look.emblem, lookOf(ben.state, ilse)]).toEqual(['poison-bottle', look]);
});

test('a d0 character has one too', () => {
  const [aino] = seatPhones(d0, 'd0', ['Aino']);
  const vance = aino.act(makeD0('Detective Vance', aino.seat, []));
  aino.act(writeOnSheet(vance, 'name', 'Sheriff Vance'));
  expect(lookOf(aino.state, vance).emblem).toBe('magnifying-glass');
});

test('choices made apart merge by part, the later wins, and undo brings back the earlier', () => {
  const [aino, ben] = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben']);
  const ilse = make(aino, 'Ilse');
  meet(aino, ben);
  aino.act(chooseFace(ilse, { emblem: 'owl', colour: 'teal' }));
  const later = ben.act(chooseFace(ilse, { emblem: 'raven' }));
  meet(aino, ben);
  expect(lookOf(aino.state, ilse)).toEqual({ emblem: 'raven', colour: 'teal' });
  aino.act(undo(later));
  expect(lookOf(aino.state, ilse)).toEqual({ emblem: 'owl', colour: 'teal' });
});

test('the character that stays in a merge keeps its default, and so does one with a later release’s emblem', () => {
  const [aino] = seatPhones(fantasy, 'fantasy', ['Aino']);
  const [first, kept, last] = ['the fox', 'the owl', 'the bear'].map((name) => make(aino, name));
  const look = lookOf(aino.state, kept);
  aino.act(merge(first, kept));
  aino.act(merge(last, kept));
  aino.act(chooseFace(kept, { emblem: 'toString', colour: 'octarine' }));
  expect(lookOf(aino.state, kept)).toEqual(look);
});

test('the frozen sample shows the faces that it showed', () => {
  const [{ table, rows }] = JSON.parse(readFileSync(new URL('../formats/samples/events-faces.json', import.meta.url)));
  const log = new Log(table, fantasy);
  log.add(rows);
  expect(Object.keys(log.state.characters).map((id) => lookOf(log.state, id))).toMatchInlineSnapshot(`
    [
      {
        "colour": "teal",
        "emblem": "owl",
      },
      {
        "colour": "olive",
        "emblem": "troll",
      },
      {
        "colour": "plum",
        "emblem": "chess-knight",
      },
    ]
  `);
});

test('twelve characters show twelve colours, a newcomer changes nobody’s, and a chosen colour stands', () => {
  const [aino] = seatPhones(fantasy, 'fantasy', ['Aino']);
  aino.act(startSession(aino.seat, [aino.seat]));
  const shown = () => {
    const given = standInColours(aino.state, fantasy);
    return Object.keys(aino.state.characters).map((id) => given[id] ?? lookOf(aino.state, id).colour);
  };
  const ids = [];
  while (ids.length < 12) {
    const before = shown();
    ids.push(make(aino, `Hero ${ids.length}`));
    expect(shown().slice(0, -1)).toEqual(before);
  }
  expect(new Set(ids.map((id) => lookOf(aino.state, id).colour)).size).toBeLessThan(12);
  expect(new Set(shown()).size).toBe(12);
  const [first] = shown();
  aino.act(chooseFace(ids[11], { colour: first }));
  expect([shown()[11], new Set(shown()).size]).toEqual([first, 12]);
});
