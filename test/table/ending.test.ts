import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { declare } from '../../src/games/d0/bids.ts';
import { recordConsequence } from '../../src/games/d0/marks.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { writeSituation } from '../../src/games/fantasy/opening/opening.ts';
import { undo } from '../../src/log/undo.ts';
import {
  beginEnding,
  endingOf,
  factsOf,
  finishEnding,
  giveFact,
  writeEpilogue,
  writeRecap,
} from '../../src/table/ending/ending.ts';
import { previousSession } from '../../src/table/ending/recap.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { bid, example, sheet } from '../d0/support.ts';
import { exampleTable } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { recap } from '../world/support.ts';

test('the recap tells the cast, the situation, the bargains, the epilogues and the facts', () => {
  const { aino, ben, efreet, kid, spirit, session, beat } = exampleTable();
  aino.act(writeSituation(session, 'a becalmed ship', []));
  const first = beat(aino, efreet, kid, 2);
  aino.act(
    suggest(first, efreet, kid, 'You open the lamp', { trait: null, name: 'lamp-bearer', value: 3, removed: false }),
  );
  aino.act(answer(first, efreet, kid, 'accept'));
  aino.act(answer(beat(aino, spirit, efreet), spirit, efreet, 'harm'));
  aino.act(writeEpilogue(session, kid, 'never goes to sea again', []));
  aino.act(writeEpilogue(session, efreet, 'Efreet burns on!', []));
  aino.act(giveFact(session, ben.seat, 'lamps are banned in port'));
  expect(recap(aino, session).split('\n\n')).toEqual([
    'This is the story of Efreet (Aino), Kid (Ben) and Spirit (Cleo).',
    'A becalmed ship.',
    'Efreet beat Kid. Kid accepted Efreet’s suggestion: “You open the lamp.” Kid gained “lamp-bearer 3”.',
    'Spirit beat Efreet. Efreet refused Spirit’s suggestion. Efreet took 1 harm.',
    'Efreet burns on!\nAs for Kid: never goes to sea again.',
    'And this much is now known. Lamps are banned in port.',
  ]);
});

test('a d0 recap tells what was declared, who won, and what it cost', () => {
  const { phones, st, gunman, gymnast } = example();
  const session = st.act(
    startSession(
      st.seat,
      phones.map(({ seat }) => seat),
    ),
  );
  const { name } = Object.values(sheet(st, gunman).traits)[0].value;
  const auction = bid(st, null, gunman, name);
  st.act(declare(auction, gymnast, 'I leap the gap'));
  st.act(announce(auction));
  st.act(recordConsequence(gymnast, 'a twisted ankle', auction));
  expect(recap(st, session).split('\n\n')).toEqual([
    'This is the story of Gunman (Aino) and Gymnast (Ben), as told with Sam.',
    `Gymnast declared: “I leap the gap.” Gunman beat Gymnast, thanks to ${name}. Gymnast was left with “a twisted ankle”.`,
  ]);
});

test('an edited recap stands until it is emptied, and the next session looks back on it', () => {
  const { aino, efreet, kid, session, beat } = exampleTable();
  beat(aino, efreet, kid);
  const told = recap(aino, session);
  aino.act(endSession(session));
  const edit = aino.act(writeRecap(session, 'We all drowned.', []));
  const next = aino.act(startSession(aino.seat, []));
  expect(recap(aino, previousSession(aino.state, next).id)).toBe('We all drowned.');
  aino.act(writeRecap(session, '', [edit]));
  expect(recap(aino, session)).toBe(told);
  expect(previousSession(aino.state, session)).toBeUndefined();
});

test('endings made apart lose nobody’s words, even after the room has closed', () => {
  const { phones, aino, ben, kid, session } = exampleTable();
  for (const phone of [aino, ben]) phone.act(beginEnding(session));
  aino.act(writeEpilogue(session, kid, 'Sails east.', []));
  aino.act(giveFact(session, ben.seat, 'Salt is money.'));
  aino.act(endSession(session));
  ben.act(writeEpilogue(session, kid, 'Sails west.', []));
  ben.act(giveFact(session, ben.seat, 'The sea is rising.'));
  ben.act(finishEnding(session, ben.seat));
  meet(...phones);
  const { epilogues, finished } = endingOf(aino.state, session);
  expect([epilogues[kid], ...epilogues[kid].rivals].map(({ value }) => value)).toEqual(['Sails west.', 'Sails east.']);
  expect(factsOf(aino.state, session).map(({ note }) => note.value.text)).toEqual([
    'Salt is money.',
    'The sea is rising.',
  ]);
  expect(finished).toEqual([ben.seat]);
  expect(aino.notices).toEqual([expect.stringContaining('An epilogue was written on two phones')]);
  expect(ben.state).toEqual(aino.state);
});

test('calling an ending off keeps what was written, and the next one waits for everyone again', () => {
  const { phones, aino, ben, kid, session } = exampleTable();
  const [begun] = [aino, ben].map((phone) => phone.act(beginEnding(session)));
  ben.act(writeEpilogue(session, kid, 'Sails west.', []));
  ben.act(finishEnding(session, ben.seat));
  meet(...phones);
  aino.act(undo(begun));
  expect(endingOf(aino.state, session)).toMatchObject({ begun: null, epilogues: { [kid]: { value: 'Sails west.' } } });
  aino.act(beginEnding(session));
  expect(endingOf(aino.state, session).finished).toEqual([]);
});

test('skipping an ending that never began writes nothing', () => {
  const { aino, session } = exampleTable();
  expect(aino.act(finishEnding(session, aino.seat))).toBeUndefined();
});
