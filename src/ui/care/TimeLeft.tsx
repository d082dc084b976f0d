import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTable } from '../context/use-table.ts';
import { timeLeft } from './time-left.ts';

const TICK_MS = 10_000;

/** For a header. Nothing, unless the session has an end time. */
export function TimeLeft(): VNode | null {
  const { state, session } = useTable();
  const at = state.care.endTimes[session?.id ?? ''];
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = at === undefined ? undefined : setInterval(() => tick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [at]);
  return at === undefined ? null : <span>{timeLeft(at, Date.now())}</span>;
}
