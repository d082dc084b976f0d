import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { buzz } from './haptics.ts';
import { wantsLessMotion } from './less-motion.ts';

/** Over before the next die of a run, which its ending would hold up. */
const JUMP_MS = 160;

interface Props {
  label: string;
  text: string;
  /** Whoever is ahead. When that changes, the line jumps and the phone buzzes. */
  leader?: string;
}

/** The one line on how a contest stands. It stays in the page while empty, or a screen reader would miss its first words. */
export function Lead({ label, text, leader }: Props): VNode {
  const before = useRef(leader);
  const line = useRef<HTMLSpanElement>(null);
  // After the paint, since starting an animation would hold up the die that caused it.
  useEffect(() => {
    if (leader && before.current && leader !== before.current) {
      buzz('turn');
      if (!wantsLessMotion()) line.current?.animate({ scale: [1, 1.12, 1] }, JUMP_MS);
    }
    if (leader) before.current = leader;
  }, [leader]);
  return (
    <p class="lead" role="status" aria-label={label}>
      {text && <span ref={line}>{text}</span>}
    </p>
  );
}
