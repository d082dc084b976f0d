import { type Action, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { say } from '../../../log/message.ts';
import { charactersIn, draw, type Mix, redraw, topUp } from '../../../oracle/draw.ts';
import type { Entry } from '../../../oracle/entry.ts';
import type { Roll } from '../../../oracle/random-table.ts';
import { pickCard } from '../../../oracle/world-cards.ts';
import type { FantasyState } from '../state.ts';
import { OracleDrawn } from './drawn.ts';
import { openingOf } from './opening.ts';
import type { Drawn } from './state.ts';

export const DRAW_SIZE = 4;

/** One for each player and one for the GM, so there are enough even if nobody returns from the List. */
export const charactersWanted = (state: FantasyState, session: Id): number => {
  const { gm, present = [] } = state.sessions[session] ?? {};
  return present.filter((seat) => seat !== gm).length + 1;
};

export const isShort = (state: FantasyState, session: Id): boolean =>
  charactersIn(openingOf(state, session).drawn).length < charactersWanted(state, session);

/** `change` gives the entries to add. */
const drawing =
  (
    session: Id,
    drop: Id | null,
    change: (drawn: Drawn[], wanted: number, roll: Roll) => Entry[],
    nothing = say('opening.nothing-to-draw'),
  ): Action<FantasyState> =>
  (state, actor) => {
    const { drawn, draws } = openingOf(state, session);
    const add = change(drawn, charactersWanted(state, session), actor.roll).filter((entry) => !('id' in entry));
    if (add.length === 0) return refuse('nothing-drawn', nothing);
    return [OracleDrawn.create({ session, add, drop, saw: draws.slice(-1) })];
  };

/** One of the `world`'s cards, if there are any, takes the last place. */
export const drawOracle = (session: Id, mix: Mix, world: readonly Entry[] = []): Action<FantasyState> =>
  drawing(session, null, (drawn, characters, roll) => {
    const card = pickCard(world, drawn, roll);
    return topUp(mix, [...draw(mix, { entries: DRAW_SIZE - card.length }, roll), ...card], characters, roll);
  });

/** One more of the world's cards, or one in the place of another. */
export const drawFromWorld = (session: Id, world: readonly Entry[], drop: Id | null = null): Action<FantasyState> =>
  drawing(session, drop, (drawn, _, roll) => pickCard(world, drawn, roll), say('opening.no-world-card'));

export const redrawEntry = (session: Id, mix: Mix, entry: Id): Action<FantasyState> =>
  drawing(session, entry, (drawn, wanted, roll) => {
    const at = drawn.findIndex(({ id }) => id === entry);
    return at < 0 ? [] : redraw(mix, drawn, at, wanted, roll);
  });

/** One more entry, and further ones if late arrivals have left the draw short of characters. */
export const drawMore = (session: Id, mix: Mix): Action<FantasyState> =>
  drawing(session, null, (drawn, wanted, roll) => {
    const another = drawn[0] ? redraw(mix, drawn, 0, 0, roll)[0] : draw(mix, { entries: 1 }, roll)[0];
    return topUp(mix, another && !('id' in another) ? [...drawn, another] : drawn, wanted, roll);
  });

/** From a real card, or real dice. */
export const enterDrawn = (session: Id, entry: Entry): Action<FantasyState> =>
  drawing(
    session,
    null,
    (drawn) => (drawn.some(({ text }) => text === entry.text) ? [] : [entry]),
    say('opening.drawn-already'),
  );

export const putAside =
  (session: Id, entry: Id): Action<FantasyState> =>
  (state) => [OracleDrawn.create({ session, add: [], drop: entry, saw: openingOf(state, session).draws.slice(-1) })];
