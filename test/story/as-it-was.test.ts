// A session's story is told with the names, holders, aims and GMs of that session.

import { describe, expect, test } from 'vitest';
import { announce } from '../../src/games/d0/announce.ts';
import { declare } from '../../src/games/d0/bids.ts';
import { castOf } from '../../src/games/fantasy/cast.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { inStory } from '../../src/games/fantasy/on-stage.ts';
import { leaveRole, makeRole, takeRole } from '../../src/games/fantasy/opening/roles.ts';
import { readPlay } from '../../src/games/fantasy/playtest/played.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { handOver, writeOnSheet } from '../../src/table/character/events.ts';
import { isGms } from '../../src/table/character/holders.ts';
import { isInPlay } from '../../src/table/character/record.ts';
import { gather } from '../../src/table/parallel.ts';
import { chooseGm, endSession } from '../../src/table/sessions.ts';
import { tellLine } from '../../src/table/stage/beats.ts';
import { inheritance } from '../campaign/inheritance.ts';
import { tableOf } from '../campaign/support.ts';
import { example } from '../d0/support.ts';
import { exampleTable } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { pageOf, recap, story } from '../world/support.ts';

/** Gus runs a session for Aino and Ben, in which his Ogre beats Aino's Mori. */
function evening() {
  const table = tableOf({ Gus: ['Ogre'], Aino: ['Mori'], Ben: ['Bo'], Nia: [] });
  const { Gus, Aino, Ben, Ogre, Mori } = table.id;
  const fight = (session, winner, loser) => {
    const members = [winner, loser].map((character, side) => ({ character, side }));
    table.act(recordResult(table.act(openConflict(session, members)), [{ character: winner, successes: 1 }]));
  };
  const first = table.act(gather(Gus, [Aino, Ben]));
  fight(first, Ogre, Mori);
  return { table, first, fight, ...table.id };
}

const credits = (table, session) => recap(table, session).split('\n\n').at(-1);
const AS_PLAYED = 'The cast\nMori · played by Aino\nOgre\nRun by Gus';

test('later hands, names and aims change nothing in an earlier session', () => {
  const { table, first, fight, Gus, Nia, Mori, Ogre } = evening();
  table.act(endSession(first));
  const told = recap(table, first);
  const second = table.act(gather(Gus, [Nia]));
  table.act(handOver(Mori, Nia));
  table.act(writeOnSheet(Mori, 'aim', 'the throne'));
  table.act(writeOnSheet(Mori, 'name', 'Queen Mori'));
  fight(second, Mori, Ogre);

  expect([recap(table, first), told]).toEqual([told, `Won and lost\nOgre beat Mori\n\n${AS_PLAYED}`]);
  expect(credits(table, second)).toContain('Queen Mori: the throne · played by Nia');
  expect(pageOf(table, Mori).players).toEqual(['Aino', 'Nia']);
});

test('a name that comes after the session is used where there was none', () => {
  const { table, first, fight, Ben, Ogre } = evening();
  const late = table.act(makeSheet({ name: null, traits: [] }, Ben));
  fight(first, late, Ogre);
  table.act(endSession(first));
  table.act(writeOnSheet(late, 'name', 'Wren'));
  expect(recap(table, first)).toContain('Wren beat Ogre');
});

describe('the GM', () => {
  test('who takes over for the ending is not credited with the session', () => {
    const { table, first, Aino } = evening();
    table.act(chooseGm(first, Aino));
    table.act(endSession(first));
    expect(credits(table, first)).toBe(AS_PLAYED);
  });

  test('is everyone who ran it while something happened', () => {
    const { table, first, Ben } = evening();
    table.act(chooseGm(first, Ben));
    table.act(tellLine('The bridge falls.'));
    expect(credits(table, first)).toContain('Run by Gus and Ben');
  });

  test('of last time plays her character as a player, and the new GM’s own is the GM’s', () => {
    const { table, first, fight, Gus, Aino, Ogre, Mori } = evening();
    table.act(endSession(first));
    const second = table.act(gather(Aino, [Gus]));
    fight(second, Ogre, Mori);
    expect([Ogre, Mori].map((id) => isGms(table.state, second, id))).toEqual([false, true]);
    expect(credits(table, second)).toBe('The cast\nOgre · played by Gus\nMori\nRun by Aino');
    expect(credits(table, first)).toBe(AS_PLAYED);
  });

  test('is counted in the report with a character made before the session', () => {
    const { table } = evening();
    const reading = readPlay(table.log);
    let step = reading.next();
    while (!step.done) step = reading.next();
    expect(step.value.bouts).toMatchObject([{ winner: 'GM', fighters: [{ isGms: true }, { isGms: false }] }]);
  });
});

describe('a character that is set aside', () => {
  const isOnStage = ({ state }, session, id) =>
    castOf(state, session)
      .filter(inStory(state, session))
      .some((sheet) => sheet.id === id);

  test('before it was ever played is off the stage and out of the world, until it is picked again', () => {
    const { table, first, Ben } = evening();
    const newt = table.act(makeRole(first, Ben, { name: 'Newt', traits: [] }, 'the siren'));
    table.act(leaveRole(first, newt));
    const shown = () => [isOnStage(table, first, newt), !!pageOf(table, newt), isInPlay(table.state.characters[newt])];
    expect(shown()).toEqual([false, false, false]);
    table.act(takeRole(first, Ben, newt));
    expect(shown()).toEqual([true, true, true]);
  });

  test('because another phone picked the same part first is gone as well', () => {
    const { aino, ben, session } = exampleTable();
    const [, late] = [aino, ben].map((phone) =>
      phone.act(makeRole(session, phone.seat, { name: 'Newt', traits: [] }, 'the siren')),
    );
    meet(aino, ben);
    expect([isOnStage(ben, session, late), pageOf(ben, late)]).toEqual([false, undefined]);
  });

  test.each([
    ['adopted from the world', 'mori', true, ({ session, cleo, entries }) => adopt(session, cleo.seat, entries[0])],
    [
      'adopted from an absent player',
      'grum',
      false,
      ({ session, cleo, entries }) => adopt(session, cleo.seat, entries[2]),
    ],
    ['taken from an absent player', 'grum', false, ({ session, cleo, grum }) => takeRole(session, cleo.seat, grum)],
  ])('after it was %s goes back as it was, and does not count as played', (_, who, left, take) => {
    const world = inheritance();
    const { cleo, dara, session } = world;
    cleo.act(take(world));
    cleo.act(leaveRole(session, world[who]));
    expect(cleo.state.characters[world[who]]).toMatchObject({ seat: dara.seat, left, aside: false });
    expect(pageOf(cleo, world[who]).players).toEqual(['Dara']);
  });
});

test('a d0 session keeps its first bidders and auctions, however many follow', () => {
  const { st, gunman, gymnast } = example();
  const session = st.act(gather(st.seat, []));
  st.act(announce(st.act(declare(null, gymnast, 'I leap'))));
  for (let more = 0; more < 45; more++) st.act(announce(st.act(declare(null, gunman))));
  const { cast, moments } = story(st, session);
  expect([cast.map(({ name }) => name), moments.length]).toEqual([['Gymnast', 'Gunman'], 46]);
  expect(recap(st, session)).toContain('Gymnast: “I leap”');
});
