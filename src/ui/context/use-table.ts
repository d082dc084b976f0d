import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { NOT_LIVE, type TableRuntime } from '../../app/runtime/runtime.ts';
import { Undone } from '../../log/directives.ts';
import type { TableEvent } from '../../log/event.ts';
import { type Action, isRefusal, type Refusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { takesMore, undo } from '../../log/undo.ts';
import { sessionOf } from '../../table/sessions.ts';
import type { Session, TableState } from '../../table/state.ts';
import { format, t } from '../../words/t.ts';
import { go } from '../kit/router.ts';
import { type Offer, toast, withdraw } from '../kit/toast.tsx';
import { askedUndo, type UndoHow } from './asked-undo.ts';
import type { Game } from './game.ts';
import { useSlices } from './use-slices.ts';

export const TableContext = createContext<{ table: TableRuntime; game: Game } | null>(null);

/** As in an editor, the next step ends the offer to redo. The history still has it, if it fits. */
let offeredRedo: Offer | undefined;

export interface AtTable<State extends TableState> {
  table: TableRuntime<State>;
  game: Game<State>;
  state: State;
  seat: Id | null;
  /** The running session that this phone's seat is in. */
  session: Session | undefined;
  /** Null, after saying why, when refused. With `said`, that is shown with an offer to undo. */
  act(action: Action<State>, said?: string, offer?: string): Promise<TableEvent[] | null>;
  /** Why an action would be refused now, for showing beside it. Only for actions that do not read the history. */
  bar(action: Action<State>): Refusal | null;
  /** Undoes the step that made an event, and offers the redo. If more would go with it, that is shown first. */
  undo(event: Id, how?: UndoHow): Promise<void>;
  /** Opens a page of this table: "list", "character/<id>". */
  open(page: string, how?: 'push' | 'replace'): void;
}

/**
 * The caller is drawn again when a slice of `state` that it reads changes, or on every event if it reads `table.log`.
 * For a finer grain, select from `table.state` or `table.log` inside `useComputed`.
 */
export function useTable<State extends TableState = TableState>(): AtTable<State> {
  const { table, game } = useContext(TableContext) as unknown as { table: TableRuntime<State>; game: Game<State> };
  const state = useSlices(table.state as ReadonlySignal<State>);
  const seat = table.seat.value;

  const act = async (action: Action<State>, said?: string, label = t('Undo')): Promise<TableEvent[] | null> => {
    // Once one tap waits for the log, those after it wait too, and keep their order.
    let events = table.isAwaited.peek() ? NOT_LIVE : table.act(action);
    if (events === NOT_LIVE && (await table.awaitLog())) events = table.act(action);
    if (isRefusal(events)) {
      toast(format(events.reason));
      return null;
    }
    const [first] = events;
    if (!first) return events;
    if (offeredRedo) withdraw(offeredRedo);
    const offer = { label, run: () => undoStep(first.id, { said: '' }) };
    offeredRedo = Undone.is(first) ? offer : undefined;
    if (said) toast(said, offer);
    return events;
  };
  const undoStep = async (event: Id, how: UndoHow = {}): Promise<void> => {
    const log = table.log ?? (await table.awaitLog());
    if (log && takesMore(log, event)) {
      askedUndo.value = { ...how, event };
      return;
    }
    const kind = log?.kinds.get(log.standing.findLast(({ id }) => id === event)?.type ?? '');
    if (await act(undo(event), how.said ?? t('Undid {what}.', { what: kind?.label }), t('Redo'))) how.done?.();
  };

  return {
    table,
    game,
    state,
    seat,
    // Few want it, and reading it subscribes to the sessions.
    get session() {
      return sessionOf(state, seat);
    },
    act,
    bar: (action) => table.bar(action, state),
    undo: undoStep,
    open: (page, how) => go(`t/${table.id}/${page}`, how),
  };
}
