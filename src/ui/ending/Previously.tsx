import type { VNode } from 'preact';
import { previousSession } from '../../table/ending/recap.ts';
import { useTable } from '../context/use-table.ts';
import { lazy } from '../kit/lazy.tsx';
import { nightViews } from '../night/night-views.ts';

const Earlier = lazy(async () => (await import('../convention/Earlier.tsx')).Earlier, 'extras');

/** What led up to this session. */
export function Previously(): VNode | null {
  const { state, session } = useTable();
  if (!previousSession(state, session?.id)) return state.convention.origin?.earlier.length ? <Earlier /> : null;
  const views = nightViews.value;
  return views ? <views.Cliffhanger /> : null;
}
