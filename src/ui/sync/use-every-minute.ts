import { useEffect } from 'preact/hooks';

/** Runs a check now and each minute, for a screen that goes on saying what it found. A new `subject` starts over. */
export function useEveryMinute(check: () => void, subject: unknown): void {
  useEffect(() => {
    check();
    const timer = setInterval(() => document.hidden || check(), 60_000);
    return () => clearInterval(timer);
  }, [subject]);
}
