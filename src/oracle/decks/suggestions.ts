import type { Suggestions } from '../parts.ts';
import { ashesCast } from './ashes-cast.ts';
import { hearthCast } from './hearth-cast.ts';
import { lanternsCast } from './lanterns-cast.ts';
import { saltCast } from './salt-cast.ts';

export const suggestions: Suggestions = {
  'deck:hearth': hearthCast,
  'deck:lanterns': lanternsCast,
  'deck:salt': saltCast,
  'deck:ashes': ashesCast,
};
