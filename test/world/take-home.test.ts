import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { declare } from '../../src/games/d0/bids.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { renameSeat } from '../../src/table/seats.ts';
import { startSession } from '../../src/table/sessions.ts';
import { pageLook } from '../../src/table/world/page.ts';
import { nameOf, sessionTitle } from '../../src/ui/context/names.ts';
import { bookOf, withoutPlayers } from '../../src/ui/world/book.ts';
import { bookHtml } from '../../src/ui/world/book-html.ts';
import { legalName, vaultOf } from '../../src/ui/world/vault.ts';
import { example } from '../d0/support.ts';
import { sheet } from '../fantasy/support.ts';
import { sampleWorld } from './sample-world.ts';
import { note, pages, recap } from './support.ts';

function takeHome(phone, hides = false) {
  const { state, log } = phone;
  const recaps = Object.values(state.sessions).map((session) => {
    const text = recap(phone, session.id, !hides);
    return { id: session.id, title: sessionTitle(session), day: 'today', text };
  });
  const list = fantasy.list(state).map((entry) => ({ ...entry, name: nameOf(state, entry.character) }));
  const contents = { title: state.name, pages: pages(phone), recaps, list };
  const book = bookOf(hides ? withoutPlayers(contents, log.standing) : contents, state);
  return {
    html: bookHtml(book, { css: '', outlines: {}, lookOf: (page) => pageLook(state, page) }),
    vault: vaultOf(book),
  };
}

const NASTY = '<script>alert(1)</script> <img src=x> ![[Contents]] [a](http://b.c) %%hidden%% #tag Look!Grum(x)';
const TITLES = [
  'CON',
  'nul.txt',
  'a/b:c*?',
  'a b c',
  'A B C',
  '...',
  'ends. ',
  'Contents',
  'x]]|y',
  '😀'.repeat(100),
  NASTY,
];

function nastyWorld() {
  const { phone } = sampleWorld();
  for (const title of TITLES) note(phone, title, `${NASTY}\n---\n${TITLES.join(', ')}`);
  sheet(phone, '"><b>Bold', { '<i>': 1 });
  return takeHome(phone);
}

test('every link of the book leads somewhere in it, and people’s words stay text', () => {
  const { html } = nastyWorld();
  const targets = [...html.matchAll(/href="([^"]*)"/g)].map(([, target]) => target);
  expect(targets.length).toBeGreaterThan(50);
  expect(targets.filter((target) => !html.includes(`id="${target.slice(1)}"`))).toEqual([]);
  expect(html).not.toMatch(/<(script|img|b|i)[ >]/);
  for (const words of [
    'The List',
    'Mentioned in',
    'keeps the names he is paid',
    'exactly once a year',
    'played by Ben',
  ])
    expect(html).toContain(words);
});

test('the folder has legal and distinct names, links that resolve, and aliases', () => {
  const { vault } = nastyWorld();
  const names = Object.keys(vault).map((path) => path.replace(/^\w+\//, '').slice(0, -3));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of names) {
    expect(name).not.toMatch(/[<>:"/\\|?*#^[\]]|^\.|[. ]$|^(con|nul)(\.|$)/i);
    expect(Buffer.byteLength(name)).toBeLessThan(250);
  }
  const bodies = Object.values(vault)
    .map((text) => text.replace(/^---\n.*\n.*\n---/, '').replace(/\\./g, ''))
    .join('\n');
  const linked = [...bodies.matchAll(/\[\[([^\]|]*)/g)].map(([, name]) => name);
  expect(linked.filter((name) => !names.includes(name))).toEqual([]);
  expect(bodies).not.toMatch(/<|!\[|\]\(|%%|^---|#tag/m);
  expect(vault['People/Mori.md']).toContain('aliases: ["The pilgrim"]');
  expect(vault['People/Grum.md']).toContain('tolls at [[The Salt Ford|the Salt Ford]], and bought [[Harrow Manor]]');
  expect(legalName('nul.txt')).toBe('nul page.txt');
});

test('players’ names can be left out, wherever they stand and whatever they were', () => {
  const { phone, seats } = sampleWorld();
  phone.act(renameSeat(seats[1], 'Tuuli Virta'));
  note(phone, 'Tuuli’s house', 'Virta lives here.');
  const { html, vault } = takeHome(phone, true);
  expect(html + JSON.stringify(vault)).not.toMatch(/\b(Gus|Aino|Ben|Dara|Tuuli|Virta)\b/);
  expect(vault['Sessions/Session 1.md']).toContain('This is the story of [[Grum]] and [[Mori]].');
});

test('the recap of an old d0 session still has its auctions', () => {
  const { st, gunman } = example();
  const session = st.act(startSession(st.seat, [st.seat]));
  const play = () => st.act(announce(st.act(declare(null, gunman, 'I draw'))));
  play();
  const told = () => recap(st, session).split('\n\n').slice(1);
  const [first] = told();
  for (let more = 0; more < 45; more++) play();
  expect(told()).toEqual(Array(46).fill(first));
});
