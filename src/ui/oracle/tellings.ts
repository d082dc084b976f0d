import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { DECKS } from '../../oracle/decks/decks.ts';
import { type OracleState, SourceWeighed, TableShared } from '../../oracle/events.ts';
import { titleOf } from '../../oracle/random-table.ts';
import { TwistDrawn } from '../../oracle/twist.ts';
import { WORLD_DECK } from '../../oracle/world-cards.ts';
import { t, translate } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { retoldEntry, retoldTitle } from './retold.ts';

export const oracleTellings: Telling<OracleState>[] = [
  // One table may bring dozens along for its references, so the chronicle names only the first.
  telling(TableShared, ({ value, replaces }, state: OracleState, { seat, id, action }) => {
    if (id !== action) return null;
    const name = seatName(state, seat);
    if (!value) return t('{name} took a deck away.', { name });
    const title = titleOf(value);
    return replaces.length > 0
      ? t('{name} updated the deck “{title}”.', { name, title })
      : t('{name} shared the deck “{title}”.', { name, title });
  }),
  telling(TwistDrawn, ({ entry }) => t('A twist: “{text}”', { text: retoldEntry(entry).text })),
  minorTelling(SourceWeighed, ({ source, weight }, state: OracleState, { seat }) => {
    const name = seatName(state, seat);
    const deck = DECKS.find(({ id }) => id === source);
    // The kind of story that a table starts with is set before anyone has a seat.
    if (deck && !seat) return weight > 0 ? t('“{title}” went into the oracle.', { title: translate(deck.name) }) : null;
    const table = deck ? { ...deck, rows: [] } : state.oracle.tables[source]?.value;
    if (table) {
      const title = retoldTitle(table);
      return weight > 0
        ? t('{name} gave “{title}” weight {weight} in the oracle.', { name, title, weight })
        : t('{name} took “{title}” out of the oracle.', { name, title });
    }
    if (source === WORLD_DECK) {
      return weight > 0
        ? t('{name} gave the world weight {weight} in the oracle.', { name, weight })
        : t('{name} took the world out of the oracle.', { name });
    }
    return weight > 0
      ? t('{name} gave a deck weight {weight} in the oracle.', { name, weight })
      : t('{name} took a deck out of the oracle.', { name });
  }),
];
