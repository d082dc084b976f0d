import { seatName } from '../table/state.ts';
import { minorTelling, type Telling, telling } from '../table/story.ts';
import { DECKS } from './decks/decks.ts';
import { type OracleState, SourceWeighed, TableShared } from './events.ts';
import { titleOf } from './random-table.ts';
import { TwistDrawn } from './twist.ts';
import { WORLD_DECK } from './world-cards.ts';

export const oracleTellings: Telling<OracleState>[] = [
  // One table may bring dozens along for its references, so the chronicle names only the first.
  telling(TableShared, ({ value, replaces }, state: OracleState, { seat, id, action }) => {
    if (id !== action) return null;
    if (!value) return `${seatName(state, seat)} took a random table away.`;
    return `${seatName(state, seat)} ${replaces.length > 0 ? 'updated' : 'shared'} the random table “${titleOf(value)}”.`;
  }),
  telling(TwistDrawn, ({ entry }) => `A twist: “${entry.text}”`),
  minorTelling(SourceWeighed, ({ source, weight }, state: OracleState, { seat }) => {
    const table = DECKS.find(({ id }) => id === source) ?? state.oracle.tables[source]?.value;
    const name = table ? `“${titleOf(table)}”` : source === WORLD_DECK ? 'the world' : 'a random table';
    const did = weight > 0 ? `gave ${name} weight ${weight} in` : `took ${name} out of`;
    return `${seatName(state, seat)} ${did} the oracle.`;
  }),
];
