// Apart from twist.ts, so that opening a table does not load the oracle's drawing.

import { type Action, refuse, together } from '../log/gate.ts';
import { say } from '../log/message.ts';
import type { TableState } from '../table/state.ts';
import { draw, drawNew, type Mix } from './draw.ts';
import type { Entry } from './entry.ts';
import { playTwist } from './twist.ts';

/** `seen` are the entries that the session has had already. */
export const drawTwist =
  (mix: Mix, seen: readonly Entry[]): Action<TableState> =>
  (state, actor, history) => {
    const entry = drawNew(mix, seen, actor.roll);
    return entry ? playTwist(entry)(state, actor, history) : refuse('nothing-drawn', say('oracle.spent'));
  };

/** For a game that has no opening of its own: two cards, and more if they name too few characters. */
export const drawOpening =
  (mix: Mix, characters: number): Action<TableState> =>
  (state, actor, history) =>
    together(...draw(mix, { entries: 2, characters }, actor.roll).map(playTwist))(state, actor, history);
