// A tap is meant for what the person saw. So the second of two taps on one spot is swallowed, unless both are on keys
// marked `data-repeats`, and so is a tap on what another phone's change has only just put under the thumb. Controls
// stay hittable meanwhile, since a browser moves a touch that misses to the nearest one. Keyboards and screen readers
// are never held up.

/** Longer than a double tap, and shorter than it takes to see something new and decide on it. */
const SETTLE_MS = 350;
/** How far a thumb strays between two taps on one spot. */
const STRAY_PX = 24;
/** How far outside a control a tap can be and still be meant for it. */
const MISS_PX = 8;
const CONTROLS = 'button, a[href], summary, label:has(input)';

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;
type Layout = { control: HTMLElement; area: DOMRect; words: string }[];

let last: { control: HTMLElement; point: Point; at: number } | undefined;
/** The screen as it was before each change that has yet to settle. */
const layouts = new Set<Layout>();

/** They tell when a control's element has been reused for another. A running total in them does not count. */
const wordsOn = (control: HTMLElement): string =>
  (control.getAttribute('aria-label') ?? control.textContent ?? '').replace(/\P{L}/gu, '');

const repeats = (control: HTMLElement | null): boolean => !!control?.isConnected && 'repeats' in control.dataset;

function isSecond(control: HTMLElement | null, { clientX: x, clientY: y }: Point): boolean {
  if (!last || performance.now() - last.at > SETTLE_MS || (repeats(control) && repeats(last.control))) return false;
  return control === last.control || Math.hypot(x - last.point.clientX, y - last.point.clientY) < STRAY_PX;
}

function wasMeantForAnother(control: HTMLElement | null, { clientX: x, clientY: y }: Point, layout: Layout): boolean {
  const near = layout.filter(
    ({ area }) => Math.max(area.left - x, x - area.right, area.top - y, y - area.bottom) < MISS_PX,
  );
  return near.length > 0 && !near.some((was) => was.control === control && was.words === wordsOn(was.control));
}

/** Whether a tap counts. Ask once, before it has any effect. `guardTaps` does so for every click. */
export function admitTap(control: HTMLElement | null, point: Point, mayBeSecond = true): boolean {
  if (mayBeSecond && isSecond(control, point)) return false;
  for (const layout of layouts) if (wasMeantForAnother(control, point, layout)) return false;
  layouts.clear();
  if (control) last = { control, point, at: performance.now() };
  return true;
}

/** Call it before drawing a change that this person did not make, and so cannot expect. */
export function noteChange(): void {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const layout = [...within.querySelectorAll<HTMLElement>(CONTROLS)].map((control) => ({
    control,
    area: control.getBoundingClientRect(),
    words: wordsOn(control),
  }));
  layouts.add(layout);
  // The time runs from when the change has been drawn.
  setTimeout(() => setTimeout(() => layouts.delete(layout), SETTLE_MS));
}

export function guardTaps(): void {
  /** It has the spot that was touched, where a click has the one that the browser moved it to. */
  let press: PointerEvent | undefined;
  const notePress = (event: PointerEvent): void => {
    press = event;
  };
  const guard = (click: MouseEvent): void => {
    const pressed = press;
    // A label passes its click on to its input.
    press = undefined;
    if (!pressed || click.detail === 0) return;
    const control = (click.target as Element).closest<HTMLElement>(CONTROLS);
    // A mouse counts its own double clicks.
    if (admitTap(control, pressed, pressed.pointerType !== 'mouse' || click.detail > 1)) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener('pointerdown', notePress, { capture: true, passive: true });
  addEventListener('click', guard, { capture: true });
  // A mouse that still moves is being steered by what is on the screen now.
  addEventListener('pointermove', ({ pointerType }) => pointerType === 'mouse' && layouts.clear(), { passive: true });
}
