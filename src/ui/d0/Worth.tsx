import type { VNode } from 'preact';
import { rich } from '../../words/rich.ts';
import { worthText } from './phrases.ts';

/** Past this, the digits no longer fit beside a name. */
const SHORT = 19;

/** For tight places. Still exact: a long value goes by its power of two. */
export const shortWorth = (doublings: number): string => (doublings > SHORT ? `2^${doublings}` : worthText(doublings));

/** A bid's value with every digit, and the power of two that makes long ones easy to compare. */
export function Worth({ doublings }: { doublings: number }): VNode {
  if (doublings <= SHORT) return <b class="worth">{worthText(doublings)}</b>;
  return (
    <>
      <b class="worth">
        {rich('2<spoken> to the power of </spoken>{power}', {
          spoken: (words) => <span class="spoken">{words}</span>,
          power: <sup>{doublings}</sup>,
        })}
      </b>
      <span class="digits">{worthText(doublings)}</span>
    </>
  );
}
