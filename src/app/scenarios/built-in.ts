// Load it as extras.

import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { Script } from '../../table/alone/script.ts';
import { type Scenario, scenarioSchema } from '../../table/scenario/scenario.ts';
import { house } from './house.ts';
import { perpetua } from './perpetua.ts';
import { tollhouse } from './tollhouse.ts';
import { will } from './will.ts';
import { winter } from './winter.ts';

const scripts = computed((): Script[] => [tollhouse(), will(), winter(), perpetua(), house()]);

/** In the phone's language. */
export const scriptsFor = (game: string): Script[] => scripts.value.filter((script) => script.game === game);

/** The same for a GM, without what only the app needs. */
export const builtInScenarios = (game: string): Scenario[] =>
  scriptsFor(game).map((script) => v.parse(scenarioSchema, script));
