import type { Heading } from './event.ts';
import type { Filter } from './filter.ts';

/** An event that matches the filter has one of these. */
function keysOf({ tags: [tag], authors, ids }: Filter): string[] {
  return tag ? tag.values.map((value) => `#${tag.name} ${value}`) : (authors ?? ids ?? []);
}

/** Finds who may want an event, without trying it on every subscription in the hall. */
export class Audience<Listener extends { filters: readonly Filter[] }> {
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

  of({ id, pubkey, tags }: Heading): Set<Listener> {
    const keys = [id, pubkey, ...tags.map(([name, value = '']) => `#${name} ${value}`)];
    return new Set(keys.flatMap((key) => [...(this.#byKey.get(key) ?? [])]));
  }
}
