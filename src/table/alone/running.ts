// What the app does in the GM's seat in either game. Each gives actions to run in turn.

import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../game.ts';
import { figuresOf } from '../scenario/characters.ts';
import { pickUp } from '../scenario/events.ts';
import { playScene, runScenario } from '../scenario/running.ts';
import { SeatAdded, SeatTaken } from '../seats.ts';
import { reveal } from '../stage/revealing.ts';
import type { TableState } from '../state.ts';
import { type AppGm, knowsSecret, type Progress, secretOf } from './progress.ts';
import type { Script } from './script.ts';

/** At a new table. The player picks up the `nth` ready-made character. */
export const setUp = (game: GameRules, script: Script, nth: number, player: Id, name: string): Action<TableState>[] => [
  (_, { device }) => [SeatAdded.create({ name }, device), SeatTaken.create({ seat: device })],
  runScenario(game, script),
  (state, ...rest) => {
    const [session = ''] = Object.keys(state.sessions);
    return pickUp(game, session, figuresOf(game, state, script)[nth]?.id ?? '', player)(state, ...rest);
  },
];

export function nextScene(game: GameRules, gm: AppGm, progress: Progress): Action<TableState>[] {
  const { script, hero, played, now } = progress;
  if (!now) return [];
  const tell: Action<TableState> = (state, ...rest) => {
    const secret = knowsSecret(progress) && secretOf(state, progress);
    return secret ? reveal(game, secret)(state, ...rest) : [];
  };
  const around = [hero, ...played.map(({ foe }) => foe.id)];
  return [playScene(game, script, now.scene, around), tell, ...gm.opening(progress, now)];
}
