import { wantsLessMotion } from './less-motion.ts';

const PATTERNS = { tick: 8, done: 25, turn: [20, 70, 20], yours: [70, 60, 140] };

/** Where the phone can, and its owner has not asked for less motion. */
export function buzz(what: keyof typeof PATTERNS): void {
  const isWelcome = navigator.userActivation?.hasBeenActive && !wantsLessMotion();
  if (isWelcome) navigator.vibrate?.(PATTERNS[what]);
}
