import { type Signal, signal } from '@preact/signals';

/** Before iOS 18.4 an installed app is granted the lock, and the screen sleeps all the same. */
export function isLockIgnoredOnIos(userAgent: string): boolean {
  const [, major = '0', minor = '0'] =
    /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? /OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return Number(major) * 100 + Number(minor) < 1804;
}

/** Whether the browser turned down the last request to keep the screen on. */
export const isAwakeRefused: Signal<boolean> = signal(false);

/** Keeps the screen on until the returned function is called. Does nothing where the browser has no wake lock. */
export function holdAwake(onRefused?: () => void): () => void {
  const holding = new AbortController();
  const { signal } = holding;
  let held: WakeLockSentinel | 'asking' | null = null;
  const request = async (): Promise<void> => {
    if (!navigator.wakeLock || document.hidden || held === 'asking' || (held && !held.released)) return;
    held = 'asking';
    const lock = await navigator.wakeLock.request('screen').catch(() => null);
    held = lock;
    isAwakeRefused.value = !lock;
    if (signal.aborted) await lock?.release();
    else if (lock) signal.addEventListener('abort', () => void lock.release());
    else onRefused?.();
  };
  // The lock is dropped each time that the page is hidden, and WebKit grants none until one is asked for during a tap.
  for (const type of ['visibilitychange', 'click']) document.addEventListener(type, request, { signal, capture: true });
  void request();
  return () => holding.abort();
}
