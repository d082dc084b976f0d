// Loaded by the first twist, so that showing the stage waits for no deck.

import type { Action } from '../../log/gate.ts';
import { DECKS, loadDeck } from '../../oracle/decks/decks.ts';
import type { Entry } from '../../oracle/entry.ts';
import type { OracleState } from '../../oracle/events.ts';
import { mixOf } from '../../oracle/mix.ts';
import { drawTwist } from '../../oracle/twisting.ts';

export async function twistAfter(seen: readonly Entry[]): Promise<Action<OracleState>> {
  const decks = await Promise.all(DECKS.map(loadDeck));
  return (state, ...rest) => drawTwist(mixOf(state, decks), seen)(state, ...rest);
}
