import { readFileSync } from 'node:fs';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { figuresOf, secretsOf } from '../../src/table/scenario/characters.ts';
import { pickUp } from '../../src/table/scenario/events.ts';
import { readScenario } from '../../src/table/scenario/read.ts';
import { playScene, runScenario } from '../../src/table/scenario/running.ts';
import { sessionOf } from '../../src/table/sessions.ts';
import { isHere } from '../../src/table/stage/places.ts';
import { STORED_WORDING, storyOf } from '../../src/table/story/story.ts';
import { pagesOf } from '../../src/table/world/pages.ts';
import { meet, seatPhones } from '../support/phones.ts';

export const TOLLHOUSE = readFileSync('test/scenario/samples/tollhouse.md', 'utf8');
export const tollhouse = () => readScenario(TOLLHOUSE).scenario;

export const HIGH_NOON = `---
game: d0
---
# High Noon
One train, one street.
## Situation
The clock says ten to twelve.
## Players
- Kate: Quick draw +, Stubborn
- Doc: Steady hands ++, Drunk
## ST
- Dutch: Brawler ++, Tough
  - Secret: Kate’s brother +
  - Secret aim: Burn the bank
## Scenes
### The platform
With: Dutch
He has three bullets.
`;
export const highNoon = () => readScenario(HIGH_NOON).scenario;

/** Gus has just run it, for Aino and Ben. */
export function running(rules = fantasy, scenario = tollhouse(), ...rest) {
  const phones = seatPhones(rules, scenario.game, ['Gus', 'Aino', 'Ben'], ...rest);
  const [gus, aino, ben] = phones;
  const id = Object.fromEntries(
    figuresOf(rules, gus.state, scenario).map((one) => [one.name.split(' ').at(-1), one.id]),
  );
  const session = () => sessionOf(gus.state, gus.seat).id;
  const act = (phone, action) => {
    const first = phone.act(action);
    meet(...phones);
    return first;
  };
  const story = (stage = session()) => storyOf(ben.state, rules, stage, STORED_WORDING);
  const table = {
    ...{ gus, aino, ben, id, session, act, story, scenario },
    run: (version = scenario) => act(gus, runScenario(rules, version)),
    pick: (phone, name) => act(phone, pickUp(rules, session(), id[name], phone.seat)),
    scene: (at, version = scenario) =>
      act(gus, playScene(rules, version, version.scenes[at], rules.castIn(gus.state, session(), Infinity))),
    here: () => Object.keys(id).filter((name) => isHere(ben.state, session(), story().moments, id[name])),
    known: () => JSON.stringify(ben.log.events),
    pages: () => pagesOf(ben.state, rules, STORED_WORDING).map(({ name }) => name),
    secrets: () => secretsOf(rules, gus.state, scenario),
  };
  table.run();
  return table;
}
