import type { VNode } from 'preact';

/** The welcome screen's picture: a hand mirror that shows a five, between two dice. */
export function Mirror(): VNode {
  return (
    <svg class="mirror" viewBox="-160 -84 320 196" aria-hidden="true">
      <circle class="rays" r="75" stroke-width="14" stroke-dasharray="1 12.09" />
      <circle class="rays" r="71" stroke-width="6" stroke-dasharray="1 11.392" transform="rotate(5)" />
      <path class="rays" d="M-156 0h64M92 0h64M-130-5l5 5-5 5-5-5zM130-5l5 5-5 5-5-5z" />
      <path class="brass" d="M-12 56h24c0 10-7 10-7 17l4 26a9 9 0 0 1-18 0l4-26c0-7-7-7-7-17z" />
      <circle class="brass" r="61" />
      <circle class="pips" r="55" fill="none" pathLength="48" stroke-dasharray="0 1" style={{ strokeWidth: 2.5 }} />
      <circle class="glass" r="49" />
      <path class="pips lit" d="M-19-19h0M19-19h0M0 0h0M-19 19h0M19 19h0" />
      <g transform="translate(-76 76) rotate(-14)">
        <rect class="bone" x="-20" y="-20" width="40" height="40" rx="8" />
        <path class="pips" d="M-9-10h0M9-10h0M-9 0h0M9 0h0M-9 10h0M9 10h0" />
      </g>
      <g transform="translate(74 80) rotate(18)">
        <rect class="bone" x="-20" y="-20" width="40" height="40" rx="8" />
        <path class="pips" d="M-10-10h0M0 0h0M10 10h0" />
      </g>
    </svg>
  );
}
