// A scenario's file, and one ten times as long. Then its steps, at a new table and at one with ten times the sessions.
import { randomBytes } from 'node:crypto';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { secretsOf } from '../../src/table/scenario/characters.ts';
import { readScenario } from '../../src/table/scenario/read.ts';
import { playScene, runScenario } from '../../src/table/scenario/running.ts';
import { writeScenario } from '../../src/table/scenario/write.ts';
import { endSession } from '../../src/table/sessions.ts';
import { tellLine } from '../../src/table/stage/beats.ts';
import { tollhouse } from '../scenario/support.ts';
import { seatPhones } from '../support/phones.ts';
import { medians, reportAgainst } from './app/report.ts';

const timed = (work) => () => {
  const start = performance.now();
  for (let again = 0; again < 10; again++) work();
  return (performance.now() - start) / 10;
};

function scenarioOf(count) {
  const many = (make) => Array.from({ length: count }, (_, at) => make(at));
  const notes = 'If they **refuse**, the water rises.\n\n- One more bell.\n'.repeat(20);
  const picture = () => `data:image/jpeg;base64,${randomBytes(120_000).toString('base64')}`;
  return {
    ...tollhouse(),
    others: many((at) => ({ line: `Eel ${at}: slippery 3, vain 2`, secrets: [], notes: 'Hisses.' })),
    scenes: many((at) => ({ name: `Room ${at}`, who: [`Eel ${at}`], notes, picture: picture() })),
  };
}
const [short, long] = await medians(
  [8, 80].map(scenarioOf).map((one) => timed(() => readScenario(writeScenario(one)))),
);
reportAgainst('writing and reading 80 scenes with maps', long, 12, short, '8');

const scenario = tollhouse();
function tableOf(sessions) {
  const [gus] = seatPhones(fantasy, 'fantasy', ['Gus']);
  for (let count = 0; count < sessions; count++) {
    const session = gus.act(runScenario(fantasy, scenario));
    for (const scene of scenario.scenes) gus.act(playScene(fantasy, scenario, scene, []));
    for (let line = 0; line < 30; line++) gus.act(tellLine(`Line ${line}`));
    gus.act(endSession(session));
  }
  gus.act(runScenario(fantasy, scenario));
  return timed(() => {
    for (const scene of scenario.scenes) gus.act(playScene(fantasy, scenario, scene, []));
    secretsOf(fantasy, gus.state, scenario);
  });
}
const [young, old] = await medians([5, 50].map(tableOf));
reportAgainst('three scenes and their secrets in the 51st run', old, 2, young, 'the 6th');
