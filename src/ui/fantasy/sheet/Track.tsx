import type { VNode } from 'preact';
import type { Character } from '../../../games/fantasy/state.ts';
import { traitsOf } from '../../../table/character/record.ts';
import './track.css';

/** A longer row would not fit, and could not be counted at a glance. */
export const LONGEST_TRACK = 8;

/** The harm that locks a character's last trait. */
export const outAt = (sheet: Character): number => Math.max(1, ...traitsOf(sheet).map(({ value }) => value.value));

interface Props {
  of: 'dice' | 'harm';
  length: number;
  filled: number;
}

/** A row of dice, or of boxes for harm. The number stands beside it in words, so screen readers pass over it. */
export function Track({ of, length, filled }: Props): VNode | null {
  if (length > LONGEST_TRACK) return null;
  return (
    <span class="track" data-of={of} aria-hidden="true">
      {Array.from({ length }, (_, at) => (
        <i key={at} class={at < filled ? 'filled' : undefined} />
      ))}
    </span>
  );
}
