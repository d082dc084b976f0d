// A window that has shown the hall display shows nothing else until it is closed: every other screen leads to a key.
import { type Signal, signal } from '@preact/signals';
import { route } from '../kit/router.ts';

const KEY = 'brass-mirror hall';

/** The world whose hall this window shows. */
export const hallWorld: Signal<string | null> = signal(null);

function lock([page, table, name]: string[]): void {
  let world = hallWorld.peek() ?? (page === 't' && name === 'hall' ? (table ?? null) : null);
  try {
    world = sessionStorage.getItem(KEY) ?? world;
    if (world) sessionStorage.setItem(KEY, world);
  } catch {
    // Where storage is blocked, no table opens either.
  }
  hallWorld.value = world;
}

route.subscribe(lock);
// Back can revive a page that was loaded before the lock.
addEventListener('pageshow', () => lock(route.peek()));
