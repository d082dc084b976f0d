import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { buzz } from './haptics.ts';

/** More letters than fit on one line of a phone. */
const LONG = 34;

interface Props {
  label: string;
  text: string;
  /** Whoever is ahead. When that changes, the phone buzzes. */
  leader?: string;
}

/** The one line on how a contest stands. It stays in the page while empty, or a screen reader would miss its first words. */
export function Lead({ label, text, leader }: Props): VNode {
  const before = useRef(leader);
  useEffect(() => {
    if (leader && before.current && leader !== before.current) buzz('turn');
    if (leader) before.current = leader;
  }, [leader]);
  return (
    <p class={text.length > LONG ? 'lead long' : 'lead'} role="status" aria-label={label}>
      {text && <span>{text}</span>}
    </p>
  );
}
