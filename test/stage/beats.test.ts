import { describe, expect, test } from 'vitest';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { undo } from '../../src/log/undo.ts';
import { drawTwist } from '../../src/oracle/twisting.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { startSession } from '../../src/table/sessions.ts';
import { beginScene, tellLine } from '../../src/table/stage/beats.ts';
import { longestWaiting } from '../../src/table/stage/sides.ts';
import { toldOn } from '../../src/table/story/moment.ts';
import { chaptersOf } from '../../src/ui/history/chapters.ts';
import { tableTellings } from '../../src/ui/history/table-tellings.ts';
import { oracleTellings } from '../../src/ui/oracle/tellings.ts';
import { meet, seatPhones } from '../support/phones.ts';

const omens = { id: 'deck:omens', name: 'Omens', rows: [{ weight: 1, text: 'A comet.', characters: ['the seer'] }] };
const mix = { sources: [{ table: omens, weight: 1 }], tables: [omens] };

describe.each(Object.entries({ fantasy, d0 }))('the stage of %s', (game, rules) => {
  function playing() {
    const [aino, ben] = seatPhones(rules, game, ['Aino', 'Ben']);
    const session = aino.act(startSession(aino.seat, [ben.seat]));
    meet(aino, ben);
    return { aino, ben, session, told: ({ state }) => toldOn(state, session).map(({ words }) => words) };
  }

  test('keeps all that two phones tell apart, and one scene that both name counts once', () => {
    const { aino, ben, told } = playing();
    const scene = aino.act(beginScene('The toast'));
    ben.act(beginScene('the  Toast'));
    ben.act(tellLine('The lights go out.'));
    aino.act(drawTwist(mix, []));
    meet(aino, ben);
    expect(told(aino)).toEqual(['The toast', 'The lights go out.', 'A comet.']);
    expect(ben.state).toEqual(aino.state);
    const [, chapter] = chaptersOf(
      [...narrate(ben.log, tellerOf([...tableTellings('GM'), ...oracleTellings]))],
      ben.state,
    );
    expect(chapter.lines.slice(1).map(({ text }) => text)).toEqual([
      'Scene 1: The toast',
      'The lights go out.',
      'A twist: “A comet.”',
    ]);
    aino.act(undo(scene));
    expect(told(aino)).toEqual(['The lights go out.', 'A comet.']);
  });

  test('refuses an empty line, and a twist that the session has had', () => {
    const { aino, session } = playing();
    expect(aino.refused(tellLine(' '))).toBe('empty');
    aino.act(drawTwist(mix, []));
    const [{ words: text, card }] = toldOn(aino.state, session);
    expect(aino.refused(drawTwist(mix, [{ text, ...card }]))).toBe('nothing-drawn');
  });

  test('needs no session', () => {
    const [aino] = seatPhones(rules, game, ['Aino']);
    aino.act(tellLine('It rains.'));
    expect(toldOn(aino.state, aino.log.table)).toMatchObject([{ words: 'It rains.' }]);
  });
});

test.each([
  [[], []],
  [['aG'], ['b', 'c']],
  [['aG', 'bc'], ['a']],
  [['aG', 'abc'], []],
])('after the conflicts %j, those who have waited longest are %j', (conflicts, waiting) => {
  expect(
    longestWaiting(
      [...'abc'],
      conflicts.map((members) => [...members]),
    ),
  ).toEqual(waiting);
});
