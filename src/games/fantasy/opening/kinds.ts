import type { Kind } from '../../../log/kind.ts';
import type { FantasyState } from '../state.ts';
import { OracleDrawn } from './drawn.ts';
import { PlayBegun, SituationWritten } from './opening.ts';
import { CharactersReturned } from './returning.ts';
import { CharacterCast, RoleLeft } from './roles.ts';

export const openingKinds: readonly Kind<FantasyState>[] = [
  OracleDrawn,
  CharactersReturned,
  CharacterCast,
  RoleLeft,
  SituationWritten,
  PlayBegun,
];
