/**
 * Handlers for a key that is tapped in quick runs. It answers as the finger lifts: a click comes later than that, and
 * not at all when two thumbs overlap.
 */
export const onLift = (run: () => unknown): { onClick(): void; onTouchEnd(event: TouchEvent): void } => ({
  onClick: () => void run(),
  onTouchEnd(event) {
    const [touch] = event.changedTouches;
    // A touch that has become a scroll cannot be cancelled.
    if (!touch || !event.cancelable) return;
    const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const { clientX: x, clientY: y } = touch;
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    run();
  },
});
