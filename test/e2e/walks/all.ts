import { alone } from './alone.ts';
import { convention } from './convention.ts';
import { auction } from './d0.ts';
import { conflict, session } from './fantasy.ts';
import { casting } from './genres.ts';
import { night } from './night.ts';
import { pictures } from './pictures.ts';
import { scenario } from './scenario.ts';
import { guest, outside, sharing } from './shell.ts';
import { world } from './world.ts';

/** Between them they reach every screen, and call `look(name)` on each. */
export const WALKS = {
  outside,
  alone,
  sharing,
  guest,
  conflict,
  session,
  auction,
  casting,
  scenario,
  world,
  night,
  pictures,
  convention,
};
