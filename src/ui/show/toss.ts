import { type Signal, signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { wantsLessMotion } from '../kit/less-motion.ts';

/** As long as the last die of a handful tumbles, in dice.css. */
const TUMBLE_MS = 720;

/** The events whose dice have yet to land. Until then, screens leave them out of the result. */
export const airborne: Signal<readonly Id[]> = signal([]);

export function toss(events: readonly Id[]): void {
  if (wantsLessMotion() || document.hidden) return;
  airborne.value = [...airborne.peek(), ...events];
  setTimeout(() => {
    airborne.value = airborne.peek().filter((id) => !events.includes(id));
  }, TUMBLE_MS);
}

/** Holds a change back for the one frame in which dice take off or land, which has enough to draw. */
export function useBehindDice<T>(value: T): T {
  const now = airborne.value;
  const [painted, setPainted] = useState(now);
  useEffect(() => setPainted(now), [now]);
  const shown = useRef(value);
  if (painted === now) shown.current = value;
  return shown.current;
}
