/**
 * A control that goes takes the focus with it, which sends a keyboard or a screen reader back to the top of the page.
 * This gives it to the heading of the nearest part that is left, or else to that part.
 */
export function keepFocus(): void {
  let held: Element[] = [];
  addEventListener('focusin', (event) => {
    held = event.composedPath().filter((node) => node instanceof Element);
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body || held[0]?.isConnected !== false) return;
    const part = held.find((node) => node.isConnected && node.matches('dialog, .dock, .card, main, #app'));
    const heir = part?.querySelector<HTMLElement>('h1, h2') ?? (part?.id === 'app' ? null : (part as HTMLElement));
    heir?.setAttribute('tabindex', '-1');
    heir?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
