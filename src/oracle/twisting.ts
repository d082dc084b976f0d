// Apart from twist.ts, so that opening a table does not load the oracle's drawing.

import { type Action, refuse } from '../log/gate.ts';
import { say } from '../log/message.ts';
import { sessionOf } from '../table/sessions.ts';
import type { TableState } from '../table/state.ts';
import { draw, drawNew, type Mix } from './draw.ts';
import type { Entry } from './entry.ts';
import { TwistDrawn } from './twist.ts';

/** `seen` are the entries that the session has had already. */
export const drawTwist =
  (mix: Mix, seen: readonly Entry[]): Action<TableState> =>
  (state, { seat, roll }) => {
    const entry = drawNew(mix, seen, roll);
    if (!entry) return refuse('nothing-drawn', say('oracle.spent'));
    return [TwistDrawn.create({ session: sessionOf(state, seat)?.id ?? null, entry })];
  };

/** For a game that has no opening of its own: two cards, and more if they name too few characters. */
export const drawOpening =
  (mix: Mix, characters: number): Action<TableState> =>
  (state, { seat, roll }) => {
    const session = sessionOf(state, seat)?.id ?? null;
    return draw(mix, { entries: 2, characters }, roll).map((entry) => TwistDrawn.create({ session, entry }));
  };
