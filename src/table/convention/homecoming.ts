// Coming home is bringing in, with nobody to match: see sitting.ts. What differs is that it is undone as a whole.

import { Merged, TableBrought, Undone } from '../../log/directives.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { isPermanent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { mentions } from '../../log/undo.ts';
import { clashOf, restsOnIt } from '../../log/undo-clash.ts';
import { newsOf, type Other } from '../bring.ts';
import { SeatAdded } from '../seats.ts';
import type { TableState } from '../state.ts';
import { dealtAgain } from './dealt-again.ts';

/** What a table has done that the world lacks, less what only concerns the table itself. */
export const lateChanges = (world: Other, table: Other): number =>
  newsOf(world, table).filter(({ type }) => !world.kinds.get(type)?.homeOnly).length;

/** Takes back every time that the table came home, in one step. The table itself is not touched. */
export const undoHomecoming =
  (table: Id): Action<TableState> =>
  (state, _actor, history) => {
    const { standing, kinds } = history;
    const { sent } = state.convention;
    const all = standing.filter(TableBrought.is).filter((one) => one.table === history.table);
    const comings = all.filter(({ body }) => body.table === table);
    const [first] = comings;
    if (!first) return refuse('not-home', say('convention.not-home'));
    const actions = new Set(comings.map(({ action }) => action));
    // Earlier releases merged seats as a table came home.
    const gone = [...comings, ...standing.filter((event) => Merged.is(event) && actions.has(event.action))];
    const brought = new Set(comings.flatMap(({ body }) => body.events));

    const again = dealtAgain(history, table, brought);
    if (again) return refuse('depended-on', again);

    // A later table has each of its people's seats by an event of its own.
    const seats = new Set(standing.flatMap((event) => (brought.has(event.id) && SeatAdded.is(event) ? event.id : [])));
    const things = new Set([...brought].filter((id) => !seats.has(id)));
    // These stood without it. Two tables that shared a character would otherwise each hold the other in.
    const before = new Set(all.slice(0, all.indexOf(first)).map(({ body }) => body.table));
    const dependant = standing.find((event) => {
      if (before.has(event.table) && sent[event.table]) return false;
      if (brought.has(event.id) || actions.has(event.action) || Undone.is(event) || TableBrought.is(event))
        return false;
      const isOwn = !sent[event.table] && !Merged.is(event);
      return !isPermanent(kinds.get(event.type), event) && mentions(event.body, isOwn ? brought : things);
    });
    if (dependant) {
      const later = sent[all.find(({ action }) => action === dependant.action)?.body.table ?? dependant.table];
      if (!later) return restsOnIt(history, dependant);
      return refuse('depended-on', say('convention.depended-on', { name: later.name, slot: later.slot }));
    }
    return clashOf(history, gone) ?? [Undone.create({ events: gone.map(({ id }) => id) })];
  };
