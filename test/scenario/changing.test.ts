// A scenario under a careless GM: edited while it runs, taken over, and run again.
import { expect, test } from 'vitest';
import { builtInScenarios } from '../../src/app/scenarios/built-in.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { castOf } from '../../src/games/fantasy/cast.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { inStory } from '../../src/games/fantasy/on-stage.ts';
import { leaveRole } from '../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { handOver, retire } from '../../src/table/character/events.ts';
import { editNote } from '../../src/table/notes.ts';
import { secretsOf } from '../../src/table/scenario/characters.ts';
import { pickUp } from '../../src/table/scenario/events.ts';
import { readScenario } from '../../src/table/scenario/read.ts';
import {
  handOut,
  handoutId,
  playScene,
  progressIn,
  runScenario,
  updatesFor,
} from '../../src/table/scenario/running.ts';
import { writeScenario } from '../../src/table/scenario/write.ts';
import { chooseGm, endSession } from '../../src/table/sessions.ts';
import { tellLine } from '../../src/table/stage/beats.ts';
import { traitsLine } from '../../src/ui/context/names.ts';
import { highNoon, running, tollhouse } from './support.ts';

const sceneBy = ({ act, session, scenario }, phone, at) =>
  act(phone, playScene(fantasy, scenario, scenario.scenes[at], fantasy.castIn(phone.state, session())));

const onStage = ({ ben: { state }, session }) =>
  castOf(state, session())
    .filter(inStory(state, session()))
    .map(({ name }) => name.value);

test.each([
  ['by running it', ({ scenario }) => runScenario(fantasy, scenario)],
  ['under Table', ({ session, aino }) => chooseGm(session(), aino.seat)],
])('whoever takes over %s gets the GM’s characters, but not one that a player was given', (_, takeOver) => {
  const table = running();
  const { gus, aino, ben, id, act, pick, scene, here } = table;
  pick(aino, 'Ilse');
  scene(2);
  act(gus, handOver(id.Orrow, ben.seat));
  act(aino, takeOver(table));
  sceneBy(table, aino, 1);
  expect(here()).toEqual(['Ilse', 'Orrow']);
  sceneBy(table, aino, 2);
  const { King, Orrow, lampreys } = id;
  expect([King, Orrow, lampreys].map((one) => ben.state.characters[one].seat)).toEqual([
    aino.seat,
    ben.seat,
    aino.seat,
  ]);
  expect([ben.state.characters[lampreys].named, ben.notices]).toEqual([false, []]);
});

test('a takeover is undone in one step', () => {
  const { gus, aino, id, act, scene, scenario, session } = running();
  scene(0);
  act(aino, undo(act(aino, runScenario(fantasy, scenario))));
  expect([gus.state.sessions[session()].gm, gus.state.characters[id.Orrow].seat]).toEqual([gus.seat, gus.seat]);
});

test('a second run opens on an empty stage, and under another GM the villains are theirs', () => {
  const table = running();
  const { gus, aino, ben, id, act, pick, scene, session, scenario } = table;
  pick(aino, 'Ilse');
  pick(ben, 'Grum');
  scene(2);
  const sides = [id.Ilse, id.lampreys].map((character, side) => ({ character, side }));
  act(gus, recordResult(act(gus, openConflict(session(), sides)), [{ character: id.Ilse, successes: 1 }]));
  act(ben, leaveToWorld(id.Grum));
  act(gus, endSession(session()));
  table.run();
  pick(ben, 'Nettle');
  expect(onStage(table)).toEqual(['Nettle', 'Ilse']);
  act(gus, endSession(session()));

  act(aino, runScenario(fantasy, scenario));
  pick(gus, 'Grum');
  pick(ben, 'Ilse');
  sceneBy(table, aino, 2);
  expect(onStage(table)).toEqual(['Ilse', 'Grum', 'The Eel King', 'Abbess Orrow', 'the lampreys']);
  expect(ben.state.characters[id.King].seat).toBe(aino.seat);
  expect([ben.state.characters[id.Grum], ben.notices]).toMatchObject([{ seat: gus.seat, left: false }, []]);
});

test('one who is set aside can be picked up again, and one who retires stays out until the next run', () => {
  const { gus, aino, ben, id, act, run, pick, scene, here, session } = running();
  pick(aino, 'Ilse');
  act(aino, leaveRole(session(), id.Ilse));
  pick(ben, 'Ilse');
  scene(0);
  for (const one of [id.Ilse, id.Orrow]) act(gus, retire(one, true));
  scene(2);
  expect(aino.refused(pickUp(fantasy, session(), id.Ilse, aino.seat))).toBe('gone');
  expect([here().includes('Orrow'), !!ben.state.characters[id.Orrow].retired]).toEqual([false, true]);
  act(gus, endSession(session()));
  run();
  pick(aino, 'Ilse');
  expect(ben.state.characters[id.Ilse]).toMatchObject({ seat: aino.seat, retired: null });
});

test('a scene for a character whom nobody picked up keeps the others', () => {
  const scenario = tollhouse();
  scenario.scenes[1].who = ['Nettle'];
  const { aino, pick, scene, here } = running(fantasy, scenario);
  pick(aino, 'Ilse');
  scene(1);
  expect(here()).toEqual(['Ilse']);
});

test.each([
  [fantasy, tollhouse, 'Orrow', ['toll-keeper 5, afraid of bells 3', 'toll-keeper 6'], 'Ilse'],
  [d0, highNoon, 'Dutch', ['Brawler, Tough', 'Sly'], 'Kate'],
])(
  'edits reach a running table, renaming doubles nobody, and edits can be taken back',
  (rules, write, name, lines, hero) => {
    const { gus, aino, ben, id, run, pick, scene, session, known } = running(rules, write());
    const lacking = (version) => updatesFor(rules, gus.state, gus.state.sessions[session()], version);
    const sheet = () => ben.state.characters[id[name]];
    pick(aino, hero);
    scene(0);
    expect(lacking(write())).toEqual([]);
    const was = sheet().name.value;
    for (const [called, at] of [
      ['Vesna', 1],
      [was, 0],
      ['Vesna', 1],
      ['Mara', 0],
    ]) {
      const edited = write();
      Object.assign(
        edited.others.find(({ line }) => line.startsWith(was)),
        { line: `${called}: ${lines[at]}`, was },
      );
      edited.ready.push({ line: `Extra ${at}: tall`, secrets: [], notes: '' });
      edited.others.push({ line: 'Spoiler: short', secrets: [], notes: '' });
      expect(readScenario(writeScenario(edited)).scenario).toEqual(edited);
      run(edited);
      expect([sheet().name.value, traitsLine(rules, sheet()).split(', ').sort()]).toEqual([
        called,
        lines[at].split(', ').sort(),
      ]);
      expect(ben.state.runs[session()].ready.at(-1).name.value).toBe(`Extra ${at}`);
      expect(secretsOf(rules, gus.state, edited)).toEqual(secretsOf(rules, gus.state, write()));
      expect([lacking(edited), ben.notices]).toEqual([[], []]);
    }
    expect([Object.keys(ben.state.characters).length, known().includes('Spoiler')]).toEqual([2, false]);
  },
);

test('a handout can be given again, as it now reads, and what the table wrote on it stays', () => {
  const { gus, ben, act, scenario, story } = running();
  const [handout] = scenario.handouts;
  const note = () => ben.state.notes[handoutId(scenario, handout)];
  const give = (text) => {
    act(gus, handOut(scenario, { ...handout, text }));
    expect(story().moments.at(-1).page).toBe(note().id);
    act(gus, tellLine('They read it.'));
    return note().value.text;
  };
  const write = (value) => act(ben, editNote(note().id, { ...note().value, ...value }, versionsOf(note())));
  expect(['At one', 'At two', 'At three'].map(give)).toEqual(['At one', 'At two', 'At three']);
  write({ text: 'It is a trap' });
  expect(give('At four')).toBe('It is a trap');
  write({ removed: true });
  expect([give('At five'), note().value.removed, ben.notices]).toEqual(['At five', false, []]);
});

const outline = (notes) => ({ scenes: [...'ABCD'].map((name) => ({ name, notes: notes[name] ?? '' })) });
test.each([
  ['in order', {}, 'A', 'B'],
  ['past a scene that was made up', {}, 'AX', 'B'],
  ['a scene that is only mentioned hides none', { A: 'save it for D' }, 'A', 'BD'],
  ['and is not skipped', { A: 'save it for C' }, 'AB', 'C'],
  ['a branch', { A: 'B or C' }, 'A', 'BC'],
  ['past the branch that was not taken', { A: 'B or C' }, 'AB', 'D'],
  ['nothing after the last', {}, 'AD', ''],
])('the next scene: %s', (_, notes, played, next) => {
  const begun = [...played].map((words) => ({ words }));
  expect(progressIn(outline(notes), begun).next.map(({ name }) => name)).toEqual([...next]);
});

test('every built-in scenario offers either middle scene, and then the last', () => {
  for (const scenario of ['fantasy', 'd0'].flatMap(builtInScenarios)) {
    const [first, one, other, last] = scenario.scenes;
    const after = (...scenes) =>
      progressIn(
        scenario,
        scenes.map(({ name }) => ({ words: name })),
      ).next;
    expect([after(first), after(first, one), after(first, other)]).toEqual([[one, other], [last], [last]]);
  }
});
