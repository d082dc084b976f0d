import { useEffect, useRef } from 'preact/hooks';
import { placeOf } from '../../table/guide.ts';
import { useTable } from '../context/use-table.ts';
import { route } from '../kit/router.ts';

/** Steps that the table takes together. Nobody is left behind on one. */
const TOGETHER = ['opening', 'ending', 'recap'];
/** Where people browse. Anywhere else they are in the middle of something, such as showing the invite. */
const BROWSED = ['play', 'me', 'list', 'cast', 'world', 'table', 'character'];
/** Someone who has only just tapped is on their way somewhere. */
const IN_HAND_MS = 3_000;
const RETRY_MS = 500;

let touched = -Infinity;
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (touched = performance.now()), true);

const shownPage = (): string => route.peek()[2] ?? 'me';
const isBusy = (): boolean =>
  document.querySelector('dialog[open], textarea:focus, input:not([type=checkbox]):focus') !== null;

/** When another phone moves the table on, this one goes along. */
export function useFollowing(): void {
  const { table, game, state, seat, session, open } = useTable();
  const drawn = useRef<{ key?: string; session?: string }>({});
  drawn.current = { key: seat ? placeOf(game.guide, state, seat, table.id)?.key : undefined, session: session?.id };

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    const follow = (from: string, page: string): void => {
      if (shownPage() !== from || page.split('/')[0] === from) return;
      if (!TOGETHER.includes(from)) {
        if (BROWSED.includes(from) && !isBusy() && performance.now() - touched > IN_HAND_MS) open(page);
      } else if (isBusy()) retry = setTimeout(follow, RETRY_MS, from, page);
      else open(page, 'replace');
    };
    const stop = table.onNews(() => {
      const [now, own] = [table.state.peek(), table.seat.peek()];
      const place = now && own && placeOf(game.guide, now, own, table.id, drawn.current.session);
      if (!place || place.key === drawn.current.key) return;
      drawn.current.key = place.key;
      clearTimeout(retry);
      if (!place.isOver || TOGETHER.includes(shownPage())) follow(shownPage(), place.page);
    });
    return () => {
      stop();
      clearTimeout(retry);
    };
  }, [table]);
}
