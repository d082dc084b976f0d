import { expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { guide as d0Guide } from '../../src/games/d0/guide.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { guide } from '../../src/games/fantasy/guide.ts';
import { beginPlay } from '../../src/games/fantasy/opening/opening.ts';
import { madeEarly, takeRole } from '../../src/games/fantasy/opening/roles.ts';
import { retire } from '../../src/table/character/events.ts';
import { beginEnding, finishEnding } from '../../src/table/ending/ending.ts';
import { nextMove, placeOf } from '../../src/table/guide.ts';
import { chooseGm, endSession, markPresent } from '../../src/table/sessions.ts';
import { format } from '../../src/words/t.ts';
import { bid, example } from '../d0/support.ts';
import { exampleTable } from '../fantasy/support.ts';

const movesBy = (own, { state, log }, phones) =>
  phones
    .map(({ seat }) => nextMove(own, state, seat, log.table))
    .map((move) => move && `${move.isWait ? '… ' : ''}${format(move.text)}`);

test('everyone has their own next move, from the draw to the recap', () => {
  const { phones, aino, ben, cleo, efreet, kid, spirit, session, open } = exampleTable();
  const after = (...actions) => {
    for (const action of actions) aino.act(action);
    return [
      ...movesBy(guide, aino, phones),
      placeOf(guide, aino.state, ben.seat, aino.log.table, session).page.split('/')[0],
    ];
  };
  expect(after(chooseGm(session, aino.seat))).toEqual([
    'go on with the opening',
    '… the draw',
    '… the draw',
    'opening',
  ]);
  expect(madeEarly(aino.state, ben.seat).map(({ id }) => id)).toEqual([kid]);
  expect(after(takeRole(session, ben.seat, kid))[2]).toBe('pick a character');
  expect(madeEarly(aino.state, ben.seat)).toEqual([]);
  expect(after(takeRole(session, cleo.seat, spirit))[1]).toBe('… play to begin');
  expect(after(beginPlay(session))).toEqual([null, null, null, 'play']);
  const conflict = open(aino, efreet, kid);
  expect(after()).toEqual(['claim your dice', 'claim your dice', null, 'play']);
  expect(after(recordResult(conflict, [{ character: efreet, successes: 2 }]))).toEqual([
    null,
    'answer Efreet',
    null,
    'play',
  ]);
  expect(after(answer(conflict, efreet, kid, 'accept'))).toEqual([null, null, null, 'play']);
  expect(after(beginEnding(session), finishEnding(session, aino.seat), finishEnding(session, ben.seat))).toEqual([
    'close the session',
    '… the session to close',
    'go on with the ending',
    'ending',
  ]);
  expect(after(endSession(session))).toEqual([null, null, null, 'recap']);
});

test('in d0 an auction calls everyone, and whoever has no character is sent to write one', () => {
  const { phones, st, gunman, gymnast } = example();
  expect(movesBy(d0Guide, st, phones)).toEqual([null, null, null]);
  const auction = bid(st, null, gunman, 'Trickshot');
  expect(movesBy(d0Guide, st, phones)).toEqual(['weigh the bids', 'bid your traits', 'join the auction']);
  st.act(announce(auction));
  st.act(retire(gymnast, true));
  expect(movesBy(d0Guide, st, phones)).toEqual([null, null, 'pick a character']);
});

test('someone who is not at the session waits for nothing in it', () => {
  const { aino, ben, cleo, session } = exampleTable();
  aino.act(chooseGm(session, aino.seat));
  aino.act(markPresent(session, cleo.seat, false));
  expect(movesBy(guide, aino, [ben, cleo])).toEqual(['… the draw', null]);
});
