import { computed, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';

/** A view of the state that is replaced only when one of the top-level keys that were ever read through it changes. */
function viewOf<State extends object>(source: ReadonlySignal<State>): ReadonlySignal<State> {
  const read = new Set<keyof State>();
  const get = (_: State, key: PropertyKey): unknown => {
    read.add(key as keyof State);
    return source.peek()[key as keyof State];
  };
  let last = source.peek();
  let view = new Proxy(last, { get });
  return computed(() => {
    const state = source.value;
    if ([...read].some((key) => state[key] !== last[key])) view = new Proxy(state, { get });
    last = state;
    return view;
  });
}

/**
 * The state, for a component that is drawn again only when a slice that it reads changes. Its identity changes then too,
 * so it serves as a dependency. A handler that reads it later gets the slices as they are by then.
 */
export const useSlices = <State extends object>(source: ReadonlySignal<State>): State =>
  useMemo(() => viewOf(source), [source]).value;
