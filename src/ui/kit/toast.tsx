import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';

export interface Offer {
  label: string;
  run(): unknown;
}

const SHOWN_MS = 6_000;
/** Long enough to reach an offer with the Tab key. */
const SHOWN_TO_KEYBOARD_MS = 30_000;
const shown = signal<{ text: string; offer?: Offer } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** An open sheet covers the page's toasts, so it shows them itself. */
export const openSheets: Signal<number> = signal(0);

export function toast(text: string, offer?: Offer): void {
  shown.value = { text, offer };
  clearTimeout(timer);
  const isFar = offer && document.querySelector('button:focus-visible');
  timer = setTimeout(() => (shown.value = null), isFar ? SHOWN_TO_KEYBOARD_MS : SHOWN_MS);
}

/** Leaves the toast's words, if it is still up. */
export function withdraw(offer: Offer): void {
  const held = shown.peek();
  if (held?.offer === offer) shown.value = { text: held.text };
}

export function Toasts(): VNode {
  const { text, offer } = shown.value ?? {};
  const accept = (): void => {
    shown.value = null;
    offer?.run();
  };
  return (
    <div class="toasts" role="status">
      {text && (
        <div class="toast" key={text}>
          <span class="grow">{text}</span>
          {offer && (
            <button type="button" onClick={accept}>
              {offer.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
