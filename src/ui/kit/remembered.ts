import { type Signal, signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import { notedHere, route } from './router.ts';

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

/** What is typed at a table names it, so as to be forgotten with it. */
function draftKey(key: string): string {
  const [page, table = ''] = route.peek();
  const bare = `draft ${key}`;
  if (page !== 't' || key.includes(table)) return bare;
  const place = `${bare} ${table}`;
  // An earlier release kept it under the bare key.
  remember(place, recall(place, recall(bare, undefined)));
  remember(bare, undefined);
  return place;
}

/** What is being typed, kept through the back gesture and a reload. Call `done` once it is recorded. */
export function useDraft<T>(key: string, initial: T): [draft: T, set: (draft: T) => void, done: () => void] {
  const place = useMemo(() => draftKey(key), [key]);
  const typed = useMemo(() => signal(recall<T | undefined>(place, undefined)), [place]);
  const set = (draft: T | undefined): void => {
    typed.value = draft;
    remember(place, draft);
  };
  return [typed.value === undefined ? initial : typed.value, set, () => set(undefined)];
}
