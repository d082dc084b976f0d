import { useEffect, useRef, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';

/** Long enough to read a result aloud from across the table. */
export const DISPLAY_LINGERS_MS = 15_000;

/**
 * The conflict that was `live` on this screen until a moment ago, so that its ending is seen. It gives way to the stage
 * when `leave` is called, when `told` changes, when the phone sleeps, or after `ms`.
 */
export function useLingering(live: Id | undefined, told: unknown, ms?: number): [Id | undefined, leave: () => void] {
  const seen = useRef<{ id: Id; told: unknown } | null>(null);
  const [, redraw] = useState({});
  if (live) seen.current = { id: live, told };
  else if (seen.current?.told !== told) seen.current = null;
  const lingering = live ? undefined : seen.current?.id;
  const leave = (): void => {
    seen.current = null;
    redraw({});
  };
  useEffect(() => {
    if (!lingering) return;
    const timer = ms === undefined ? undefined : setTimeout(leave, ms);
    document.addEventListener('visibilitychange', leave);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', leave);
    };
  }, [lingering]);
  return [lingering, leave];
}
