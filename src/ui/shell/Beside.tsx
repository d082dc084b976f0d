import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import './beside.css';

// As in beside.css. A phone never draws the panes, so they cost its taps nothing.
const wide = matchMedia('screen and (min-width: 48em) and (min-height: 501px)');
const isWide = signal(wide.matches);
wide.addEventListener('change', () => (isWide.value = wide.matches));

/** On a tablet or laptop, the cast and whatever else the game keeps in view beside the page. */
export function Beside({ panes: Panes, page }: { panes: Game['beside']; page: string }): VNode | null {
  if (!isWide.value) return null;
  return (
    <aside class="beside" aria-label={t('At a glance')}>
      <Panes page={page} />
    </aside>
  );
}
