import { computed, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { notedHere } from './router.ts';

// Small conveniences only. Where localStorage is refused or full, they last until the page closes.

export function recall<T>(key: string, otherwise: T): T {
  try {
    const kept = localStorage.getItem(`brass-mirror ${key}`);
    return kept === null ? otherwise : (JSON.parse(kept) as T);
  } catch {
    return otherwise;
  }
}

/** Undefined forgets. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`brass-mirror ${key}`);
    else localStorage.setItem(`brass-mirror ${key}`, JSON.stringify(value));
  } catch {}
}

/** Forgets everything whose key names this table. */
export function forgetAbout(table: string): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('brass-mirror ') && key.includes(table)) localStorage.removeItem(key);
  } catch {}
}

/** A setting of this phone. Make it once, at the top of a module. */
export function preference<T>(key: string, otherwise: T): Signal<T> {
  const kept = signal(recall(key, otherwise));
  kept.subscribe((value) => remember(key, value === otherwise ? undefined : value));
  return kept;
}

/** Like `useState`, for a search or a filter: it is as it was left when Back returns to the page. */
export function useWhileHere<T>(key: string, initial: T): [value: T, set: (value: T) => void] {
  const [value, setValue] = useState(() => (notedHere().get(key) as T | undefined) ?? initial);
  const set = (next: T): void => {
    notedHere().set(key, next);
    setValue(next);
  };
  return [value, set];
}

/** Where drafts are kept, by key. `get` reads a signal. */
export interface Drafts {
  get(key: string): unknown;
  set(key: string, draft: unknown): void;
  remove(key: string): void;
}

const typed = signal(new Map<string, unknown>());

/** For what is typed away from any table. */
export const looseDrafts: Drafts = {
  get: (key) => (typed.value.has(key) ? typed.value.get(key) : recall(`draft ${key}`, undefined)),
  set(key, draft) {
    remember(`draft ${key}`, draft);
    typed.value = new Map(typed.peek()).set(key, draft);
  },
  remove: (key) => looseDrafts.set(key, undefined),
};

export const DraftsContext = createContext(looseDrafts);

/** What is being typed, kept through the back gesture and a reload. Call `done` once it is recorded. */
export function useDraft<T>(key: string, initial: T): [draft: T, set: (draft: T) => void, done: () => void] {
  const drafts = useContext(DraftsContext);
  const draft = useMemo(() => computed(() => drafts.get(key) as T | undefined), [drafts, key]).value;
  return [draft === undefined ? initial : draft, (next) => drafts.set(key, next), () => drafts.remove(key)];
}
