// A tap is meant for what the person saw. So a control that has only just come under the thumb lets taps pass it by,
// and so does the one just tapped, unless it is marked `data-repeats`. Keyboards and screen readers are never held up.

/** Longer than a double tap, and shorter than it takes to see something new and decide on it. */
const SETTLE_MS = 350;
/** How far a thumb strays between two taps on one spot. */
const STRAY_PX = 8;
const CONTROLS = 'button, a[href], summary, label:has(input)';

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;
type Area = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;
type Layout = Map<HTMLElement, { area: Area; words: string }>;

const held = new Map<HTMLElement, ReturnType<typeof setTimeout>>();
let last = { at: -Infinity, spot: { left: 0, right: 0, top: 0, bottom: 0 } };
let endTapWatch: (() => void) | undefined;
let endChangeWatch: (() => void) | undefined;

const grown = ({ left, right, top, bottom }: Area, by: number): Area => ({
  left: left - by,
  right: right + by,
  top: top - by,
  bottom: bottom + by,
});

const spotAt = ({ clientX: x, clientY: y }: Point): Area => grown({ left: x, right: x, top: y, bottom: y }, STRAY_PX);

const overlap = (a: Area, b: Area): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A control's words tell when its element has been reused for another. A running total in them does not count. */
function layout(): Layout {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return new Map(
    [...within.querySelectorAll<HTMLElement>(CONTROLS)].map((control) => {
      const words = (control.getAttribute('aria-label') ?? control.textContent ?? '').replace(/\P{L}/gu, '');
      return [control, { area: control.getBoundingClientRect(), words }];
    }),
  );
}

/** The controls of `one` that `other` does not have in the same place. */
const differing = (one: Layout, other: Layout): [HTMLElement, Area][] =>
  [...one].flatMap(([control, { area, words }]) => {
    const was = other.get(control);
    const moved = was && Math.hypot(was.area.left - area.left, was.area.top - area.top);
    return was?.words === words && Number(moved) < STRAY_PX ? [] : [[control, area]];
  });

function release(control: HTMLElement): void {
  clearTimeout(held.get(control));
  held.delete(control);
  control.style.pointerEvents = '';
}

function hold(control: HTMLElement): void {
  if (held.has(control)) return;
  control.style.pointerEvents = 'none';
  held.set(control, setTimeout(release, SETTLE_MS, control));
}

/** For a moment, holds whatever comes to a spot where a thumb may be on its way to another control. */
function watch(aims: (before: Layout, now: Layout) => [meant: HTMLElement, spot: Area][]): () => void {
  const before = layout();
  const check = (): void => {
    const now = layout();
    const aimed = aims(before, now);
    for (const [control, area] of differing(now, before)) {
      const isSame = before.get(control)?.words === now.get(control)?.words;
      if (aimed.some(([meant, spot]) => overlap(area, spot) && !(meant === control && isSame))) hold(control);
    }
  };
  const observer = new MutationObserver(check);
  observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  // A sheet is not in its place until it has risen.
  document.addEventListener('animationend', check);
  const end = (): void => {
    observer.disconnect();
    document.removeEventListener('animationend', check);
  };
  setTimeout(end, SETTLE_MS);
  return end;
}

/** Call it before the tap has any effect. `guardTaps` does so for every click. */
export function noteTap(control: HTMLElement, point: Point): void {
  const spot = spotAt(point);
  last = { at: performance.now(), spot };
  for (const other of held.keys()) release(other);
  endChangeWatch?.();
  endTapWatch?.();
  endTapWatch = watch(() => [[control, spot]]);
  if ('repeats' in control.dataset) return;
  hold(control);
  // What a toast's button covers is under the thumb as soon as the toast has gone.
  for (const under of document.elementsFromPoint(point.clientX, point.clientY)) {
    if (under instanceof HTMLElement && under.matches(CONTROLS)) hold(under);
  }
}

/** Call it before drawing a change that this person did not make, and so cannot expect. */
export function noteChange(): void {
  endChangeWatch?.();
  endChangeWatch = watch((before, now) =>
    differing(before, now).map(([meant, area]) => [meant, grown(area, -STRAY_PX)]),
  );
}

/** For what takes taps and is no control, such as the space around a sheet. */
export const isTapTooMany = (tap: MouseEvent): boolean =>
  tap.timeStamp - last.at < SETTLE_MS && overlap(spotAt(tap), last.spot);

export function guardTaps(): void {
  const note = (click: MouseEvent): void => {
    const control = (click.target as Element).closest<HTMLElement>(CONTROLS);
    if (control && click.detail > 0) noteTap(control, click);
  };
  addEventListener('click', note, { capture: true });
}
