import { expect, test } from 'vitest';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { addEntry, crossEntry, moveEntry, restoreEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { readPaperList, typeInList } from '../../src/games/fantasy/list/paper.ts';
import { undo } from '../../src/log/undo.ts';
import { format } from '../../src/words/t.ts';
import { exampleTable, theList } from './support.ts';

test('entries are added, moved, crossed off and restored by hand', () => {
  const { aino, efreet, kid, spirit } = exampleTable();
  for (const character of [efreet, kid, spirit]) aino.act(addEntry(character));
  const [first, second, third] = aino.state.list.map(({ id }) => id);
  aino.act(crossEntry(second));
  aino.act(moveEntry(third, 'up'));
  expect(theList(aino)).toEqual(['Spirit', 'Efreet', '(Kid)']);
  expect(aino.refused(moveEntry(first, 'down'))).toBe('at-end');
  aino.act(restoreEntry(second));
  expect(theList(aino)).toEqual(['Spirit', 'Efreet', 'Kid']);
});

test('the GM’s order of a tie holds through the answers', () => {
  const { aino, efreet, kid, spirit, beat } = exampleTable();
  const conflict = beat(aino, efreet, [kid, spirit], 2);
  for (const target of [kid, spirit]) aino.act(divide(conflict, efreet, target, 1));
  aino.act(moveEntry(aino.state.list[1].id, 'up'));
  for (const target of [kid, spirit]) aino.act(answer(conflict, efreet, target, 'accept'));
  expect(theList(aino)).toEqual(['Spirit', 'Kid']);
});

test.each([
  'Kisfal (Aino)\nGuardian spirit (Mary-Ann)',
  '\uFEFFThe List:\r\n\r\n1. Kisfal (Aino)  \r\n2) Guardian spirit(Mary-Ann)\r\n',
  '• Kisfal – Aino\n- Guardian spirit - Mary-Ann',
  'Character\tPlayer\nKisfal\tAino\nGuardian spirit\tMary-Ann',
  '"Kisfal","Aino"\r"Guardian spirit";"Mary-Ann"\r;',
  '1 Kisfal: Aino\n2 Guardian spirit [Mary-Ann]',
])('a paper List reads the same however it is typed: %j', (text) => {
  expect(readPaperList(text).map(({ character, player }) => [character, player])).toEqual([
    ['Kisfal', 'Aino'],
    ['Guardian spirit', 'Mary-Ann'],
  ]);
});

test('a paper List reuses who is known, makes the rest, and is one action', () => {
  const { aino } = exampleTable();
  expect(format(aino.engine.act(typeInList('Kid\nMori')).reason)).toContain('Line 2: who plays Mori?');
  const typed = aino.act(typeInList('x Kisfal (Dara)\nkid\n~~Xerxes (dara)~~\nKisfal\nX the Unknown (Ben)'));
  expect(theList(aino)).toEqual(['(Kisfal)', 'Kid', '(Xerxes)', 'Kisfal', 'X the Unknown']);
  expect([aino.state.seats, aino.state.characters].map((held) => Object.keys(held).length)).toEqual([4, 6]);
  aino.act(undo(typed));
  expect([theList(aino), Object.keys(aino.state.seats).length]).toEqual([[], 3]);
});
