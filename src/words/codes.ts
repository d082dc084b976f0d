// The English for every code that `say` takes. The build reads it into catalogues, and ships no code from here.
import { app } from './codes/app.ts';
import { character } from './codes/character.ts';
import { convention } from './codes/convention.ts';
import { d0 } from './codes/d0.ts';
import { evening } from './codes/evening.ts';
import { fantasy } from './codes/fantasy.ts';
import { importing } from './codes/import.ts';
import { oracle } from './codes/oracle.ts';
import { pictures } from './codes/pictures.ts';
import { scenario } from './codes/scenario.ts';
import { table } from './codes/table.ts';
import { world } from './codes/world.ts';

export const codes = {
  ...scenario,
  ...table,
  ...character,
  ...evening,
  ...world,
  ...pictures,
  ...convention,
  ...oracle,
  ...importing,
  ...fantasy,
  ...d0,
  ...app,
};

export type Code = keyof typeof codes;
