import { admitTap } from './tap-guard.ts';

interface Key {
  'data-repeats': true;
  onClick(): void;
  onTouchEnd(event: TouchEvent): void;
}

/**
 * Handlers for a key that is tapped in quick runs. It answers as the finger lifts: a click comes later than that, and
 * not at all when two thumbs overlap.
 */
export const onLift = (run: () => unknown): Key => ({
  'data-repeats': true,
  onClick: () => void run(),
  onTouchEnd(event) {
    const [touch] = event.changedTouches;
    // A touch that has become a scroll cannot be cancelled.
    if (!touch || !event.cancelable) return;
    const key = event.currentTarget as HTMLElement;
    const { left, right, top, bottom } = key.getBoundingClientRect();
    const { clientX: x, clientY: y } = touch;
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    if (admitTap(key, touch)) run();
  },
});
