import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { figuresOf, secretsOf } from '../../src/table/scenario/characters.ts';
import { pickUp } from '../../src/table/scenario/events.ts';
import { bringOnFigure, handOut, playScene, runScenario } from '../../src/table/scenario/running.ts';
import { place } from '../../src/table/stage/places.ts';
import { reveal } from '../../src/table/stage/revealing.ts';
import { highNoon, tollhouse } from './support.ts';

const GAMES = { fantasy: [fantasy, tollhouse()], d0: [d0, { ...highNoon(), handouts: tollhouse().handouts }] };

/** For the simulation: any step of running a scenario, from any phone and in any order. */
export function scenarioMove(state, session, seat, roll) {
  const pick = (items) => items[roll(items.length || 1) - 1];
  const [rules, scenario] = GAMES[state.game];
  if (!state.runs[session]) return runScenario(rules, scenario);
  const figure = pick(figuresOf(rules, state, scenario));
  const around = Object.keys(state.characters).slice(-4);
  return pick([
    figure.isReady ? pickUp(rules, session, figure.id, seat) : bringOnFigure(rules, figure),
    playScene(rules, scenario, pick(scenario.scenes), around),
    handOut(scenario, scenario.handouts[0]),
    place(Object.fromEntries(around.slice(-1).map((id) => [id, roll(2) === 1]))),
    reveal(rules, pick(secretsOf(rules, state, scenario)) ?? { kind: 'note', of: null, text: `Rumour ${roll(9)}` }),
  ]);
}
