import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { declare, makeMove } from '../../src/games/d0/bids.ts';
import { recordConsequence } from '../../src/games/d0/marks.ts';
import { addTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { handOver, writeOnSheet } from '../../src/table/character/events.ts';
import { writeEpilogue } from '../../src/table/ending/ending.ts';
import { editNote } from '../../src/table/notes.ts';
import { merge } from '../../src/table/seats.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { addWords, namePage } from '../../src/table/world/edits.ts';
import { captionOf } from '../../src/ui/story/sentences.ts';
import { bid, example } from '../d0/support.ts';
import { exampleTable, sheet, traitOf } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { bargain, note, pageOf, pages } from './support.ts';

const told = ({ story }) => story.map((beat) => [beat.was, beat.words, captionOf(beat), beat.when?.number]);
const rename = (phone, id, name) =>
  phone.act(writeOnSheet(id, 'name', name, [phone.state.characters[id].name.version]));

test('a character’s page tells its players, sessions, meetings, bargains, changes and epilogue', () => {
  const { aino, cleo, efreet, kid, spirit, session, beat } = exampleTable();
  aino.act(addTrait(kid, 'still being written', 1));
  const change = { trait: traitOf(aino, kid, 'naive').id, name: 'wary', value: 4, removed: false };
  bargain(aino, beat(aino, efreet, kid), 'You carry my lamp.', 'accept', change);
  aino.act(writeEpilogue(session, kid, 'He keeps the lamp.', []));
  aino.act(endSession(session));
  aino.act(handOver(kid, cleo.seat));
  const second = aino.act(startSession(null, [aino.seat, cleo.seat]));
  aino.act(writeEpilogue(second, kid, 'He sells it.', []));

  const page = pageOf(aino, kid);
  expect(page).toMatchObject({ name: 'Kid', players: ['Ben', 'Cleo'], met: [efreet] });
  expect(page.sessions.map(({ number }) => number)).toEqual([1, 2]);
  expect(told(page)).toEqual([
    [undefined, 'You carry my lamp.', 'Kid accepted Efreet’s suggestion', 1],
    ['naive 3', 'wary 4', '', 1],
    [undefined, 'He keeps the lamp.', '', 1],
    [undefined, 'He sells it.', '', 2],
  ]);
  expect(pageOf(aino, efreet).story).toMatchObject([{ kind: 'accepted', other: kid }]);
  expect(pageOf(aino, spirit).story).toEqual([]);
  expect(JSON.parse(JSON.stringify(page))).toEqual(page);
});

test('a refusal is told once though two phones gave it, and not after it is undone', () => {
  const { aino, ben, efreet, kid, beat } = exampleTable();
  const conflict = beat(aino, efreet, kid);
  meet(aino, ben);
  const [given] = [aino, ben].map((phone) => bargain(phone, conflict, 'Kneel.', 'harm'));
  meet(aino, ben);
  expect(told(pageOf(aino, kid))).toEqual([[undefined, 'Kneel.', 'Kid refused Efreet’s suggestion', 1]]);
  aino.act(undo(given));
  expect(pageOf(aino, kid).story).toEqual([]);
});

test('a rename or a merge keeps the old name, until it is dropped', () => {
  const { aino, kid } = exampleTable();
  rename(aino, kid, 'Samir');
  aino.act(merge(sheet(aino, 'The urchin', { quick: 2 }), kid));
  aino.act(namePage(kid, 'Little Sam'));
  expect(pageOf(aino, kid).aliases).toEqual(['Kid', 'The urchin', 'Little Sam']);
  aino.act(namePage(kid, 'KID', false));
  expect(pageOf(aino, kid).aliases).toEqual(['The urchin', 'Little Sam']);

  const ford = note(aino, 'The Ford');
  aino.act(editNote(ford, { ...aino.state.notes[ford].value, title: 'Salt Ford' }, [ford]));
  expect(pageOf(aino, ford)).toMatchObject({ name: 'Salt Ford', aliases: ['The Ford'] });
});

test('words and names added on two phones while apart are all kept', () => {
  const { aino, ben, kid } = exampleTable();
  for (const [phone, word] of [
    [aino, 'Small'],
    [ben, 'Swift'],
  ]) {
    phone.act(addWords(kid, `${word}.`, []));
    phone.act(namePage(kid, word));
  }
  meet(aino, ben);
  expect(pages(aino)).toEqual(pages(ben));
  expect(pageOf(aino, kid)).toMatchObject({ words: 'Swift.', aliases: ['Small', 'Swift'] });
  expect(aino.state.pages[kid].words.rivals).toMatchObject([{ value: 'Small.' }]);
  expect(aino.notices).toEqual([expect.stringContaining('written on two phones')]);
});

test('a d0 page tells auctions, sacrifices and consequences, however long ago', () => {
  const { st, gunman, gymnast } = example();
  st.act(startSession(st.seat, [st.seat]));
  const auction = bid(st, null, gunman, 'Trickshot', 'Steady Hand');
  st.act(declare(auction, gymnast, 'I leap the bar'));
  st.act(makeMove(auction, gymnast, { do: 'offer', text: 'my good name', trait: null }));
  st.act(makeMove(auction, gymnast, { do: 'price', text: 'my good name', doublings: 1 }));
  st.act(announce(auction));
  st.act(recordConsequence(gymnast, 'a limp', auction));
  for (let more = 0; more < 45; more++) st.act(announce(st.act(declare(null, gunman))));

  expect(pageOf(st, gymnast)).toMatchObject({ players: ['Ben'], met: [gunman] });
  expect(told(pageOf(st, gymnast))).toEqual([
    [undefined, 'I leap the bar', 'Gunman won against Gymnast', 1],
    [undefined, 'my good name', 'Sacrificed', 1],
    [undefined, 'a limp', 'A consequence', 1],
  ]);
});
