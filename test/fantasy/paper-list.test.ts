import { expect, test } from 'vitest';
import { readPaperList, typeInList } from '../../src/games/fantasy/list/paper.ts';
import { readPaper } from '../../src/games/fantasy/list/paper-lines.ts';
import { chooseGm, endSession, openSessions } from '../../src/table/sessions.ts';
import { format } from '../../src/words/t.ts';
import { exampleTable } from './support.ts';

const read = (text, chosen) =>
  readPaperList(text, chosen).map(({ character, player, crossed }) => `${crossed ? 'x ' : ''}${character}/${player}`);

test.each([
  'X Mori (Ben)\nSage (Pia)',
  '[x] Mori (Ben)\n[ ] Sage (Pia)',
  '- [X] Mori (Ben)\n- [ ] Sage (Pia)',
  '☑ Mori (Ben)\n☐ Sage (Pia)',
  'X 1. Mori (Ben)\n2. Sage (Pia)',
  'x1) Mori - Ben\n2) Sage - Pia',
  '1. X Mori, Ben\n2. Sage, Pia',
  '~~1. Mori (Ben)~~\n2. Sage (Pia)',
  '~~Mori, Ben~~\nSage, Pia',
  '1. ~~Mori, Ben~~\n2. Sage, Pia',
  '* ~~Mori~~ (Ben)\n* **Sage** (Pia)',
  'M̶o̶r̶i̶ (Ben)\nSage (Pia)',
  'Mori (Ben) x\nSage (Pia)',
  'Mori (Ben) - crossed off\nSage (Pia)',
  '\uf0b7\tx Mori (Ben)\no\tSage (Pia)',
  '● X Mori (Ben)\n   ○ Sage (Pia)',
  '## Our List\n■\t✗ Mori (Ben)\n➢\tSage (Pia)',
  '1.\tx Mori\tBen\n2.\tSage\tPia',
  'Mori\tBen\tx\nSage\tPia\t',
  'Mori,Ben,TRUE\nSage,Pia,FALSE',
  'x\tMori\tBen\n\tSage\tPia',
  '1;Mori;Ben;yes\n2;Sage;Pia;no',
  'Mori (Ben)\tx\nSage (Pia)\t',
  'Character\tPlayer\tCrossed off\nMori\tBen\tyes\nSage\tPia\tno',
  'Winter campaign,,,\n,,,\n#,Player name,Character name,Used?\n1,Ben,Mori,2025-03-01\n2,Pia,Sage,',
  '| Character | Player | X |\n|---|---|---|\n| Mori | Ben | ✓ |\n| Sage | Pia | |',
  'x\u00a0Mori\u00a0(Ben) lost the duel\0\nSage (Pia)',
  'Character (Player)\nx Mori (Ben)\nSage (Pia)',
  'Name,Character,Status\nBen,Mori,Used\nPia,Sage,On a quest',
  'Hahmo;Pelaaja;Tila\nMori;Ben;käytetty\nSage;Pia;aktiivinen',
  'Character,Player,Status,Used?\nMori,Ben,Active,session 3\nSage,Pia,Active,not yet',
  'Mori\tBen\tWitch\tused\nSage\tPia\tThief\tactive',
  '# Party\n\n| **PC** | **Player** | State |\n|:-|-|-|\n| [[People/Mori\\|Mori]] | [Ben](ben.md) | crossed off |\n| _Sage_ | [[Pia]] | Resting |\n\nUpdated in May',
  '- ~~[[Mori]]~~ ([[Ben]])\n- [[Sage the Elder|Sage]] - Pia',
  '\n---\naliases:\n  - List\ndate: 2025-03-01\n---\n# List\nx Mori: Ben\nSage: Pia',
  'title: Winter\ntags: game\n\nx Mori (Ben)\nSage (Pia)',
  'x Mori - played by Ben\nSage played by Pia.',
  'x Mori, a witch, played by Ben\nSage (thief, played by Pia)',
  'Mori (player: Ben) - used\nSage (Thief), played by Pia',
  'x Ben plays Mori\nSage, pelaaja Pia',
  'x Mori\tplayed by Ben\nSage (run by Pia)',
  'x Mori (Ben), Sage (Pia)',
  '~~Mori (Ben)~~ Sage (Pia)',
  'Mori (Ben) - used; Sage (Pia)',
  'x Mori - Ben, Sage - Pia',
  'x Mori, Ben; Sage, Pia',
  'x Mori (Ben) and Sage (Pia)',
  '1. x Mori (Ben) 2. Sage (Pia)',
  'x Mori, played by Ben, Sage, played by Pia',
  'Mori - Ben - used\nSage - Pia - active',
  'Mori (Ben, used)\nSage (Pia) (unused)',
  'Mori (Ben) [used in session 3]\nSage (Pia) – a thief',
  'Mori, Ben, käytetty\nSage, Pia',
  '4 x Mori (Ben)\n5 Sage (Pia)',
])('marks, bullets and columns stay out of the names: %j', (text) => {
  expect(read(text)).toEqual(['x Mori/Ben', 'Sage/Pia']);
});

test('signs that belong to a name stay in it', () => {
  expect(
    read('Xerxes (Ben)\nX-23 (Ben)\nMalcolm X (Ben)\nOrla, the Bold (Pia)\n"Orla, Queen",Pia\nJ. Doe (No)'),
  ).toEqual(['Xerxes/Ben', 'X-23/Ben', 'Malcolm X/Ben', 'Orla, the Bold/Pia', 'Orla, Queen/Pia', 'J. Doe/No']);
});

test('a sheet’s cells stay whole, and a row with no character is refused by its line', () => {
  expect(read('Character,Player\n"Old\nMori",Ben\n7 Sisters\tof Ash,Pia')).toEqual([
    'Old Mori/Ben',
    '7 Sisters of Ash/Pia',
  ]);
  expect(format(exampleTable().aino.engine.act(typeInList('Character,Player\n,Ben')).reason)).toMatch(
    /^Line 2 names Ben/,
  );
});

test('“(GM)” is the table’s GM, whoever types it, and their characters are not doubled', () => {
  const { aino } = exampleTable();
  const { state } = aino;
  const [session] = openSessions(state);
  const [, first, gm] = Object.keys(state.seats);
  aino.act(chooseGm(session.id, first));
  aino.act(typeInList('Witch (GM)'));
  const held = aino.state.characters[aino.state.list[0].character];
  aino.act(chooseGm(session.id, gm));
  aino.act(typeInList('Witch (GM)\nOgre (gm)'));
  aino.act(endSession(session.id));
  aino.act(typeInList('Ogre (the GM)\nTroll (GM)'));
  const listed = aino.state.list.slice(1).map(({ character }) => aino.state.characters[character]);
  expect(listed.map(({ seat }) => seat)).toEqual([first, gm, gm, gm]);
  expect([listed[0].id, listed[2].id]).toEqual([held.id, listed[1].id]);
});

test.each(['PJ', 'p.j.', 'Pelinjohtaja'])('under the title “Lista”, “(%s)” is the GM and gets no seat', (gm) => {
  const { aino, ben, session } = exampleTable();
  const seats = Object.keys(aino.state.seats);
  aino.act(chooseGm(session, ben.seat));
  aino.act(typeInList(`Lista\nNoita (${gm})`));
  expect(aino.state.list.map(({ character }) => aino.state.characters[character])).toMatchObject([
    { name: { value: 'Noita' }, seat: ben.seat },
  ]);
  expect(Object.keys(aino.state.seats)).toEqual(seats);
});

test('a List past the limit is refused by its length', () => {
  const text = Array.from({ length: 10_000 }, (_, at) => `Hero ${at} (Player ${at})`).join('\n');
  expect(format(exampleTable().aino.engine.act(typeInList(text)).reason)).toMatch(/10000 entries: the limit is 1000/);
});

test.each([
  ['7 Sisters (Pia)\nThe Dead (Ulf)\n40 Thieves (Ben)', ['7 Sisters/Pia', 'The Dead/Ulf', '40 Thieves/Ben']],
  ['1. 7 Sisters (Pia)\n2 Orla (Ulf)\n3 9 Lives (Ben)', ['7 Sisters/Pia', 'Orla/Ulf', '9 Lives/Ben']],
  ['Hero, Pia\nName (Ulf)\nTuvo ✅, Ben', ['Hero/Pia', 'Name/Ulf', 'Tuvo ✅/Ben']],
  ['Orla, Vesna, Mori', ['Orla/', 'Vesna/', 'Mori/']],
  ['Orla - used\nVesna (done)', ['x Orla/', 'x Vesna/']],
  [
    'Orla (Pia), Vesna (Ulf), Mori\nTam (Ben) Ilse, the Bold (Pia)',
    ['Orla/Pia', 'Vesna/Ulf', 'Mori/', 'Tam/Ben', 'Ilse, the Bold/Pia'],
  ],
])('no name or part of one is lost: %j', (text, entries) => {
  expect(read(text)).toEqual(entries);
});

test('each column and each line left out says what it was taken for, and can be changed', () => {
  const text = 'Winter:\nPia, Orla, May\nUlf, Vesna';
  const { parts } = readPaper(text);
  expect(parts.map(({ label, role }) => `${label} ${role}`)).toEqual([
    'Pia character',
    'Orla player',
    'May ignore',
    'Winter: ignore',
  ]);
  const [first, second, third] = parts.map(({ key }) => key);
  expect(read(text, { [first]: 'player', [second]: 'character', [third]: 'crossed' })).toEqual([
    'x Orla/Pia',
    'Vesna/Ulf',
  ]);
});
