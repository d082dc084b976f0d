import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { appSeat } from '../../table/alone/progress.ts';
import { t } from '../../words/t.ts';
import type { Tour } from '../context/tour.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { route } from '../kit/router.ts';
import { noteChange } from '../kit/tap-guard.ts';
import { leaveTour } from './start.ts';
import { useRing } from './use-ring.ts';
import './tour.css';

/** Long enough for the player's dice to land, and to see how things stand. */
const THINKS_MS = 1800;

function useTour(): Tour | undefined {
  const { table, game } = useTable();
  return game.tour.value?.[table.record.value.tour ?? 'example'];
}

/** Makes the app's next move, whatever page is showing. Any change starts it thinking afresh. */
function useAppMoves(tour: Tour | undefined): void {
  const { table } = useTable();
  const state = table.log && table.state.value;
  useEffect(() => {
    const move = state && tour?.move?.(state);
    if (!move) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const make = (): void => {
      if (table.state.peek() !== state) return;
      if (move.thinks) noteChange();
      table.act(move.action, appSeat(state));
    };
    // A second tab with the same game leaves it to the one in view.
    const wait = (): void => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(make, move.thinks ? THINKS_MS : 0);
    };
    wait();
    document.addEventListener('visibilitychange', wait);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', wait);
    };
  }, [state, tour]);
}

export function TourPlay({ args }: { args: string[] }): VNode | null {
  const { game } = useTable();
  const tour = useTour();
  const Play = tour?.Play ?? game.pages.play;
  return tour ? <Play args={args} /> : null;
}

/** Says what has just happened, and the rule that applies now. */
export function Coach(): VNode | null {
  const { table, state, open } = useTable();
  const tour = useTour();
  const isAway = !!tour?.Play && route.value[2] !== 'play';
  const hint = isAway ? null : tour?.hint(state);
  useAppMoves(tour);
  useRing(hint?.taps ?? []);
  if (isAway)
    return (
      <aside class="coach line" aria-label={t('Try it')}>
        <b class="grow">{t('A game for one')}</b>
        <Button small look="brass" onClick={() => open('play')}>
          {t('Back to the story')}
        </Button>
      </aside>
    );
  if (!hint) return null;

  const leave = (): unknown => leaveTour(table);
  return (
    <aside class="coach line" data-tour={table.record.value.tour} aria-label={t('Try it')}>
      <p class="grow" role="status">
        {hint.say}
      </p>
      {hint.isLast ? (
        <Button small look="primary" onClick={leave}>
          {t('Finish', { context: 'tour' })}
        </Button>
      ) : (
        <Button small look="quiet" icon="close" label={t('Leave', { context: 'tour' })} onClick={leave} />
      )}
    </aside>
  );
}
