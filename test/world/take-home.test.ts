import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { declare } from '../../src/games/d0/bids.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { renameSeat } from '../../src/table/seats.ts';
import { startSession } from '../../src/table/sessions.ts';
import { MANIFEST } from '../../src/table/world/folder-files.ts';
import { editor, mentionsIn } from '../../src/ui/publish/mentions.ts';
import { paced } from '../../src/ui/publish/pace.ts';
import { contentsOf, editContents } from '../../src/ui/world/book.ts';
import { legalName } from '../../src/ui/world/vault.ts';
import { example } from '../d0/support.ts';
import { sheet } from '../fantasy/support.ts';
import { sampleWorld } from './sample-world.ts';
import { note, recap } from './support.ts';
import { takeHome } from './taking-home.ts';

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
  for (const title of TITLES) note(phone, title, `${NASTY}\n\n---\n${TITLES.join(', ')}`);
  sheet(phone, '"><b>Bold', { '<i>': 1 });
  return takeHome(phone);
}

test('every link of the book leads somewhere in it, and people’s words stay text', async () => {
  const { html } = await nastyWorld();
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

test('the folder has legal and distinct names, links that resolve, and aliases', async () => {
  const { [MANIFEST]: _, ...vault } = (await nastyWorld()).vault;
  const names = Object.keys(vault).map((path) => path.replace(/^\w+\//, '').slice(0, -3));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of names) {
    expect(name).not.toMatch(/[<>:"/\\|?*#^[\]]|^\.|[. ]$|^(con|nul)(\.|$)/i);
    expect(Buffer.byteLength(name)).toBeLessThan(250);
  }
  const bodies = Object.values(vault)
    .map((text) => text.replace(/^---\n.*?\n---/s, '').replace(/\\./g, ''))
    .join('\n');
  const linked = [...bodies.matchAll(/\[\[([^\]|]*)/g)].map(([, name]) => name);
  expect(linked.filter((name) => !names.includes(name))).toEqual([]);
  expect(bodies).not.toMatch(/<|!\[|\]\(|%%|^---|#tag/m);
  expect(vault['People/Mori.md']).toContain('aliases: ["The pilgrim"]');
  expect(vault['People/Grum.md']).toContain('tolls at [[The Salt Ford|the Salt Ford]], and bought [[Harrow Manor]]');
  expect(legalName('nul.txt')).toBe('nul page.txt');
});

test('the book leaves out who played whom, and changes a typed name only if that is chosen', async () => {
  const { phone, seats } = sampleWorld();
  phone.act(renameSeat(seats[1], 'Tuuli Virta'));
  note(phone, 'Tuuli’s house', 'Virta lives here.');
  note(phone, '', 'It rains. Dara said so.', 'lore');
  const contents = await contentsOf(phone.state, fantasy, false);
  const mentions = await mentionsIn(phone.log, (edit) => editContents(contents, edit, paced()));
  expect(mentions.map(({ before, name, after }) => before + name + after)).toEqual([
    'Grum’s now, to Aino’s delight',
    'Virta lives here',
    'Tuuli’s house',
    'Dara said so',
  ]);

  const kept = await takeHome(phone, false);
  expect(kept.html + JSON.stringify(kept.vault)).not.toMatch(/\b(Gus|Ben|Tuuli Virta|played by)\b/i);
  expect(kept.html).toContain('Virta lives here.');
  expect(kept.vault['Sessions/Session 1.md']).toContain('[[Grum]] beat [[Mori]]');
  const changed = await takeHome(
    phone,
    false,
    editor(phone.log, () => true),
  );
  expect(changed.html + JSON.stringify(changed.vault)).not.toMatch(/\b(Gus|Aino|Ben|Dara|Tuuli|Virta)\b/);
  expect(changed.vault['Places/Player 2’s house.md']).toContain('Player 2 lives here.');
});

test('the recap of an old d0 session still has its auctions', () => {
  const { st, gunman } = example();
  const session = st.act(startSession(st.seat, [st.seat]));
  const play = () => st.act(announce(st.act(declare(null, gunman, 'I draw'))));
  play();
  const told = () => recap(st, session).split('\n\n')[0].split('\n').slice(1);
  const [first] = told();
  for (let more = 0; more < 45; more++) play();
  expect(told()).toEqual(Array(46).fill(first));
});
