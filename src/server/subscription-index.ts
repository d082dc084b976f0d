import type { Heading } from './event.ts';
import { type Filter, keysOf, keysOn } from './filter.ts';

/** Finds who may want an event, without trying it on every subscription in the hall. */
export class SubscriptionIndex<Listener extends { filters: readonly Filter[] }> {
  readonly #byKey = new Map<string, Set<Listener>>();

  add(listener: Listener): void {
    for (const key of listener.filters.flatMap(keysOf)) {
      this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Listener>()).add(listener));
    }
  }

  remove(listener: Listener): void {
    for (const key of listener.filters.flatMap(keysOf)) {
      const listeners = this.#byKey.get(key);
      listeners?.delete(listener);
      if (listeners?.size === 0) this.#byKey.delete(key);
    }
  }

  of(event: Heading): Set<Listener> {
    return new Set(keysOn(event).flatMap((key) => [...(this.#byKey.get(key) ?? [])]));
  }
}
