import { readFileSync } from 'node:fs';
import { readScenario } from '../../src/table/scenario/read.ts';

export const TOLLHOUSE = readFileSync('test/scenario/tollhouse.md', 'utf8');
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
