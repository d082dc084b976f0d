// Load it as extras.

import * as v from 'valibot';
import type { Script } from '../../table/alone/script.ts';
import { type Scenario, scenarioSchema } from '../../table/scenario/scenario.ts';
import { house } from './house.ts';
import { perpetua } from './perpetua.ts';
import { tollhouse } from './tollhouse.ts';
import { will } from './will.ts';
import { winter } from './winter.ts';

const SCRIPTS: Record<string, (() => Script)[]> = { fantasy: [tollhouse, will, winter], d0: [perpetua, house] };

/** In the phone's language. */
export const scriptsFor = (game: string): Script[] =>
  Object.hasOwn(SCRIPTS, game) ? (SCRIPTS[game] ?? []).map((write) => write()) : [];

/** The same for a GM, without what only the app needs. */
export const builtInScenarios = (game: string): Scenario[] =>
  scriptsFor(game).map((script) => v.parse(scenarioSchema, script));
