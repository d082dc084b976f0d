/** Before iOS 18.4 an installed app is granted the lock, and the screen sleeps all the same. */
export function isLockIgnoredOnIos(userAgent: string): boolean {
  const [, major = '0', minor = '0'] =
    /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? /OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return Number(major) * 100 + Number(minor) < 1804;
}

/** Keeps the screen on until the returned function is called. Does nothing where the browser has no wake lock. */
export function holdAwake(): () => void {
  const holding = new AbortController();
  const { signal } = holding;
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock.request('screen');
    if (signal.aborted) await lock.release();
    else signal.addEventListener('abort', () => void lock.release());
  };
  // Refused while the page is hidden or the battery low, and dropped each time that the page is hidden.
  const tryRequest = (): void => void request().catch(() => {});
  document.addEventListener('visibilitychange', tryRequest, { signal });
  tryRequest();
  return () => holding.abort();
}
