import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { TableRuntime } from '../../app/table/runtime.ts';
import type { TableEvent } from '../../table/event.ts';
import { type Action, type Actor, isRefusal, type Refusal } from '../../table/gate.ts';
import type { Id } from '../../table/ids.ts';
import type { History } from '../../table/log.ts';
import { sessionOf } from '../../table/sessions.ts';
import type { Session, TableState } from '../../table/state.ts';
import { lastAction, undo } from '../../table/undo.ts';
import { go } from '../kit/router.ts';
import { toast } from '../kit/toast.tsx';
import type { Game } from './game.ts';

export const TableContext = createContext<{ table: TableRuntime; game: Game } | null>(null);

export interface AtTable<State extends TableState> {
  table: TableRuntime<State>;
  game: Game<State>;
  state: State;
  seat: Id | null;
  /** The running session that this phone's seat is in. */
  session: Session | undefined;
  /** Null, after saying why, when refused. With `said`, that is shown with an offer to undo. */
  act(action: Action<State>, said?: string): Promise<TableEvent[] | null>;
  /** Why an action would be refused now, for showing beside it. Only for actions that do not read the history. */
  bar(action: Action<State>): Refusal | null;
  /** Undoes an event, says so, and offers the redo. */
  undo(event: TableEvent): Promise<void>;
  /** Undoes this phone's latest action, inside a scope if one is given. */
  undoLast(scope?: Id): Promise<void>;
  /** Opens a page of this table: "list", "character/<id>". */
  open(page: string, how?: 'push' | 'replace'): void;
}

/**
 * Every component that shows a table's data calls this itself, even if it is given that data as props. The state
 * changes in place, so unchanged props do not mean unchanged data.
 */
export function useTable<State extends TableState = TableState>(): AtTable<State> {
  const { table, game } = useContext(TableContext) as unknown as { table: TableRuntime<State>; game: Game<State> };
  const state = table.state.value as State;
  const seat = table.seat.value;
  const { device } = table.record.peek();

  const act = async (action: Action<State>, said?: string, label = 'Undo'): Promise<TableEvent[] | null> => {
    const events = table.act(action);
    if (isRefusal(events)) {
      toast(events.reason);
      return null;
    }
    const [first] = events;
    if (said && first) toast(said, { label, run: () => act(undo(first.id)) });
    return events;
  };
  const undoEvent = async (event: TableEvent): Promise<void> => {
    const kind = game.rules.kinds.find(({ type }) => type === event.type);
    await act(undo(event.id), `Undid ${kind?.label}.`, 'Redo');
  };

  return {
    table,
    game,
    state,
    seat,
    session: sessionOf(state, seat),
    act,
    bar: (action) => {
      const actor: Actor = { seat, device, now: () => 0, newId: () => device, roll: () => 1 };
      const history: History = { table: table.id, events: [], standing: [], kinds: new Map() };
      const verdict = action(state, actor, history);
      return isRefusal(verdict) ? verdict : null;
    },
    undo: undoEvent,
    undoLast: async (scope) => {
      const { log } = table;
      const last = log && lastAction(log, device, scope);
      if (last) await undoEvent(last);
      else toast('This phone has nothing to undo here. What others did can be undone in the history.');
    },
    open: (page, how) => go(`t/${table.id}/${page}`, how),
  };
}
