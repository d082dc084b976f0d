import { expect, test } from 'vitest';
import { bringIn } from '../../src/app/runtime/bring.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { bringBack } from '../../src/games/fantasy/opening/returning.ts';
import { uncast } from '../../src/games/fantasy/opening/roles.ts';
import { stepDue } from '../../src/games/fantasy/opening/steps.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { editTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { retire } from '../../src/table/character/events.ts';
import { pickUp } from '../../src/table/scenario/events.ts';
import { handOut } from '../../src/table/scenario/running.ts';
import { endSession } from '../../src/table/sessions.ts';
import { beginSceneWith, place } from '../../src/table/stage/places.ts';
import { reveal } from '../../src/table/stage/revealing.ts';
import { traitsLine } from '../../src/ui/context/names.ts';
import { meet } from '../support/phones.ts';
import { highNoon, running, tollhouse } from './support.ts';

test('each piece reaches the players at its moment, and no sooner', () => {
  const { gus, aino, ben, act, pick, scene, here, known, pages, secrets, scenario, session, story } = running();
  const told = () =>
    ['Orrow', 'Eel King', 'father', 'drown the', 'moonrise', 'kitchen', 'memory', 'questions'].filter((word) =>
      known().includes(word),
    );
  expect(told()).toEqual([]);
  expect(stepDue(ben.state, session())).toBe('characters');
  pick(aino, 'Ilse');
  pick(ben, 'Grum');
  expect(uncast(ben.state, session())).toEqual([]);
  expect(pages()).toEqual(['Ilse', 'Grum']);

  scene(0);
  expect([told(), here(), secrets()]).toEqual([['Orrow'], ['Ilse', 'Grum', 'Orrow'], []]);
  scene(1);
  expect(here()).toEqual(['Ilse', 'Grum']);
  scene(2);
  expect(here()).toEqual(['Ilse', 'Grum', 'King', 'Orrow', 'lampreys']);
  expect(told()).toEqual(['Orrow', 'Eel King', 'kitchen']);

  const step = act(gus, reveal(fantasy, secrets()[0]));
  expect(story().moments.at(-1)).toMatchObject({
    kind: 'reveal',
    names: ['The Eel King'],
    words: 'the ferrywoman’s father',
  });
  expect(secrets()).toMatchObject([{ kind: 'aim' }]);
  act(gus, undo(step));
  expect(secrets()).toHaveLength(2);
  act(gus, handOut(scenario, scenario.handouts[0]));
  expect(pages()).toEqual(['Ilse', 'Grum', 'Abbess Orrow', 'The Eel King', 'The invitation']);
  expect([scenario, ben.notices]).toEqual([tollhouse(), []]);
});

test('a second run doubles no page, keeps what play changed, and lets the List speak first', () => {
  const { gus, aino, ben, id, act, run, pick, scene, here, pages, secrets, scenario, session } = running();
  pick(aino, 'Ilse');
  scene(2);
  act(gus, reveal(fantasy, secrets()[0]));
  act(gus, handOut(scenario, scenario.handouts[0]));
  const conflict = act(
    gus,
    openConflict(
      session(),
      [id.King, id.Ilse].map((character, side) => ({ character, side })),
    ),
  );
  act(gus, recordResult(conflict, [{ character: id.King, successes: 1 }]));
  act(aino, answer(conflict, id.King, id.Ilse, 'accept'));
  const [god] = gus.state.characters[id.King].traits;
  act(gus, editTrait(id.King, god.id, { name: 'river god', value: 2, removed: false }, [god.version]));
  act(gus, retire(id.Orrow, true));
  act(gus, endSession(session()));
  const before = pages();

  const again = tollhouse();
  again.others[0].line = 'The Eel King: river god 7, vain 4, patient 2';
  again.others[1].line = 'Abbess Orrow: toll-keeper 5';
  run(again);
  expect(stepDue(ben.state, session())).toBe('list');
  expect(ben.refused(pickUp(fantasy, session(), id.Ilse, ben.seat))).toBe('taken');
  act(gus, bringBack(session()));
  expect(ben.refused(pickUp(fantasy, session(), id.Ilse, ben.seat))).toBe('taken');
  scene(2, again);
  act(gus, handOut(again, again.handouts[0]));
  expect([pages(), ben.notices]).toEqual([before, []]);
  expect(here()).toContain('Orrow');
  const line = (name) => traitsLine(fantasy, ben.state.characters[id[name]]);
  expect(line('King')).toBe('river god 2, vain 4, the ferrywoman’s father 4, patient 2');
  expect([line('Orrow'), ben.state.characters[id.Orrow].retired]).toEqual(['toll-keeper 5', null]);
  expect(secrets()).toMatchObject([{ kind: 'aim' }]);
});

test.each([
  [fantasy, tollhouse(), 'Ilse'],
  [d0, highNoon(), 'Kate'],
])('of two who pick one character apart, the first has it, and the other is told', (rules, scenario, name) => {
  const { aino, ben, id, session } = running(rules, scenario);
  const [first] = [aino, ben].map((phone) => phone.act(pickUp(rules, session(), id[name], phone.seat)));
  meet(aino, ben);
  expect(ben.state.characters[id[name]].seat).toBe(aino.seat);
  expect(ben.notices).toEqual([`Aino picked up ${name} first, so Ben needs another character.`]);
  expect(aino.refused(undo(first))).toBeUndefined();
});

test('undoing a scene takes its entrances back, and it can be played again', () => {
  const { gus, aino, act, pick, scene, here, pages } = running();
  pick(aino, 'Ilse');
  scene(0);
  act(gus, undo(scene(2)));
  expect([here(), pages()]).toEqual([
    ['Ilse', 'Orrow'],
    ['Ilse', 'Abbess Orrow'],
  ]);
  scene(2);
  expect(here()).toEqual(['Ilse', 'King', 'Orrow', 'lampreys']);
});

test('whoever is sent off stays off, until they are brought on or drawn into a conflict', () => {
  const { gus, aino, ben, id, act, pick, here, session, story } = running();
  pick(aino, 'Ilse');
  pick(ben, 'Grum');
  act(gus, beginSceneWith('The attic', { [id.Ilse]: true, [id.Grum]: false }));
  expect([here(), story().moments.at(-1).names]).toEqual([['Ilse'], ['Ilse']]);
  act(ben, place({ [id.Grum]: true, [id.Ilse]: false }));
  expect(here()).toEqual(['Grum']);
  act(
    gus,
    openConflict(
      session(),
      [id.Grum, id.Ilse].map((character, side) => ({ character, side })),
    ),
  );
  expect(here()).toEqual(['Ilse', 'Grum']);
});

test('in d0 the ST’s characters have no seat, and a secret aim is told once', () => {
  const { gus, aino, ben, id, act, pick, scene, secrets, story, known } = running(d0, highNoon());
  pick(aino, 'Kate');
  expect(known()).not.toContain('Dutch');
  scene(0);
  expect([id.Kate, id.Dutch].map((one) => ben.state.characters[one].seat)).toEqual([aino.seat, null]);
  for (const secret of secrets()) act(gus, reveal(d0, secret));
  const reveals = story().moments.filter(({ kind }) => kind === 'reveal');
  expect([reveals.map(({ words }) => words), secrets()]).toEqual([['Kate’s brother', 'Burn the bank'], []]);
  expect(traitsLine(d0, ben.state.characters[id.Dutch])).toBe('Brawler, Tough, Kate’s brother');
});

test('two tables that ran it side by side come together with one page each, and their own casts', () => {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const [one, two] = [1, 2].map((seed) => running(fantasy, tollhouse(), seed, clock));
  const sessions = [one, two].map(({ session }) => session());
  for (const { pick, aino } of [one, two]) pick(aino, 'Ilse');
  for (const at of [0, 2]) for (const { scene } of [one, two]) scene(at);
  const casts = [one, two].map(({ story }) => story().cast);
  bringIn(one.ben.engine, two.gus.engine, {});
  expect(one.pages()).toEqual(['Ilse', 'Abbess Orrow', 'The Eel King']);
  expect(sessions.map((session) => one.story(session).cast)).toEqual(casts);
  expect(one.ben.notices).toEqual([]);
});
