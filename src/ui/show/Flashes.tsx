import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { nextMove } from '../../table/guide.ts';
import { openSessions, sessionOf } from '../../table/sessions.ts';
import type { TableState } from '../../table/state.ts';
import { displayed } from '../context/displayed.ts';
import type { Flash } from '../context/flash.ts';
import { useTable } from '../context/use-table.ts';
import { Face, useLook } from '../faces/Face.tsx';
import { buzz } from '../kit/haptics.ts';
import { watchNews } from './news.ts';
import { revealsIn } from './reveals.ts';
import { airborne, useBehindDice } from './toss.ts';
import './flash.css';

const STAYS_MS = { turn: 1500, verdict: 1700, secret: 2800, out: 1800, list: 1500 };
/** For bids to turn over and multiply up. */
const BIDS_MS = 1500;
/** Long enough for a screen reader to take it up. */
const SAID_MS = 3000;
const MOST_WAITING = 3;
const MOST_FACES = 4;

const isBusy = (): boolean => document.hidden || !!document.querySelector('dialog[open], input:focus, textarea:focus');

/** Shows each moment once, and buzzes when it becomes this person's move. Taps pass through it, and end it. */
export function Flashes(): VNode {
  const { table, game } = useTable();
  const [queue, setQueue] = useState<Flash[]>([]);
  const [said, setSaid] = useState('');
  const flashesOf = game.flashes.value;
  useEffect(
    () =>
      watchNews(
        table,
        (news) => {
          const { before, state, isOwn } = news;
          const seat = table.seat.peek();
          const session = displayed.peek() ?? (seat ? sessionOf(state, seat) : openSessions(state).at(-1))?.id;
          const stage = session ?? table.id;
          const moveIn = (then: TableState): string => {
            const move = seat && nextMove(game.guide, then, seat, table.id);
            return move && !move.isWait ? JSON.stringify(move) : '';
          };
          if (!isOwn && moveIn(state) && moveIn(state) !== moveIn(before)) buzz('yours');
          const flashes = [...revealsIn(news, stage), ...(flashesOf?.(news, stage) ?? [])];
          if (flashes.length === 0) return;
          // Where the lead is on screen, it says these itself.
          const isSaid = ({ kind }: Flash): boolean => /turn|verdict/.test(kind) && !!document.querySelector('.lead');
          const unsaid = flashes.filter((flash) => !isSaid(flash));
          setSaid(unsaid.map(({ heading, note, text }) => [heading, note, text].filter(Boolean).join(', ')).join('. '));
          // A sheet that this tap came from is about to close.
          setTimeout(() => {
            if (isBusy()) return;
            setQueue((held) => [...held.filter(({ kind }) => kind !== 'turn'), ...flashes].slice(-MOST_WAITING));
          });
        },
        () => setQueue([]),
      ),
    [table, flashesOf],
  );
  useEffect(() => {
    const timer = said ? setTimeout(setSaid, SAID_MS, '') : undefined;
    return () => clearTimeout(timer);
  }, [said]);
  const flash = useBehindDice(airborne.value.length > 0 ? undefined : queue[0]);
  useEffect(() => {
    if (!flash) return;
    const ending = new AbortController();
    const timer = setTimeout(() => setQueue((held) => held.slice(1)), staysFor(flash));
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => setQueue([]), { signal: ending.signal });
    return () => {
      clearTimeout(timer);
      ending.abort();
    };
  }, [flash]);
  return (
    // Always there, since a new child of the app would have the whole screen styled again.
    <div class="flashes">
      <p class="spoken" aria-live="polite">
        {said}
      </p>
      {flash && <Shown key={flash.heading + flash.text} {...flash} />}
    </div>
  );
}

const staysFor = ({ kind, bids }: Flash): number => STAYS_MS[kind] + (bids ? BIDS_MS : 0);

/** A picture of words that the page has elsewhere, so its style sheet draws them. */
function Shown(flash: Flash): VNode {
  const { kind, who, heading, text, note, bids } = flash;
  const { colour } = useLook(who[0] ?? '');
  const shown = useRef<HTMLDivElement>(null);
  // It stops short of the dock, so that nobody taps a button that they cannot see.
  useLayoutEffect(() => {
    if (kind === 'turn') return;
    const { height = 0, width = 0, top = 0 } = document.querySelector('.dock')?.getBoundingClientRect() ?? {};
    if (height > 0 && width > innerWidth * 0.7) shown.current?.style.setProperty('--clear', `${innerHeight - top}px`);
  });
  const longest = Math.max(1, ...(bids ?? []).map(({ steps }) => steps.length));
  return (
    <div
      ref={shown}
      class="flash"
      data-kind={kind}
      data-colour={bids ? 'slate' : colour}
      aria-hidden="true"
      style={{ '--stays': `${staysFor(flash)}ms`, '--wait': `${bids ? BIDS_MS : 0}ms`, '--steps': longest }}
    >
      <p class="flash-heading" data-text={heading} />
      <div class="flash-faces">
        {bids?.map(({ character, name, steps }) => (
          <div key={character} class="flash-bid">
            <Face of={character} />
            <b data-text={name} />
            {steps.map(([trait, value], at) => (
              <p key={at} style={{ '--step': at }} data-text={trait} data-value={value} />
            ))}
          </div>
        )) ?? who.slice(0, MOST_FACES).map((id) => <Face key={id} of={id} size="portrait" />)}
      </div>
      {note && <p class="flash-note" dir="auto" data-text={note} />}
      <p class="flash-text" dir="auto" data-text={text} />
    </div>
  );
}
