import { type Signal, signal } from '@preact/signals';
import { PauseTracker } from '../../app/runtime/pause-tracker.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { pause, pausesIn, resume } from '../../table/care/pause.ts';
import { sessionOf } from '../../table/sessions.ts';
import type { TableState } from '../../table/state.ts';
import { recall, remember } from '../kit/remembered.ts';

const LOOK_MS = 2_500;

export interface Pausing {
  isPaused: Signal<boolean>;
  pause(): void;
  resume(): void;
}

/** It lasts as long as its table, which goes on syncing behind other screens. */
function watch(table: TableRuntime): Pausing {
  const key = `pauses ${table.id}`;
  const vigil = new PauseTracker(recall(key, {}));
  const shownKey = `shown ${key}`;
  for (const id of recall<Id[]>(shownKey, [])) if (!vigil.lapsed(Date.now()).includes(id)) vigil.ask(id);
  const isPaused = signal(false);
  const state = (): TableState => table.state.peek() as TableState;
  // A display has no seat, and shows any session's pause.
  const session = (): Id | undefined => (table.seat.peek() ? sessionOf(state(), table.seat.peek())?.id : undefined);
  let kept = '';

  const sift = (): void => {
    if (!table.state.peek()) return;
    const standing = pausesIn(state(), undefined);
    const happening = vigil.sift(standing, Date.now());
    const now = JSON.stringify([vigil.heard, happening]);
    if (now !== kept) {
      remember(key, standing.length > 0 ? vigil.heard : undefined);
      remember(shownKey, happening.length > 0 ? happening : undefined);
    }
    kept = now;
    isPaused.value = pausesIn(state(), session()).some((id) => happening.includes(id));
  };
  const look = (): unknown => document.hidden || vigil.look(table.syncStatus.peek(), Date.now());
  const wake = (): unknown => table.act(resume(vigil.lapsed(Date.now())));
  const turn = (): void => {
    vigil.sleep();
    if (document.hidden) vigil.hide(Date.now());
    else wake();
    sift();
  };

  const timer = setInterval(look, LOOK_MS);
  document.addEventListener('visibilitychange', turn);
  table.state.subscribe(sift);
  table.syncStatus.subscribe(look);
  void table.whenLive().then(wake);
  table.phase.subscribe((phase) => {
    if (phase !== 'closed' && phase !== 'failed') return;
    clearInterval(timer);
    document.removeEventListener('visibilitychange', turn);
  });
  return {
    isPaused,
    pause() {
      const events = table.act(pause(session()));
      if (!isRefusal(events)) for (const { id } of events) vigil.ask(id);
      sift();
    },
    resume: () => void table.act(resume(pausesIn(state(), session()))),
  };
}

const watched = new WeakMap<TableRuntime, Pausing>();

export function pausingOf(table: TableRuntime): Pausing {
  const pausing = watched.get(table) ?? watch(table);
  watched.set(table, pausing);
  return pausing;
}
