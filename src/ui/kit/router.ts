// Routes live in the fragment, so the app works under any sub-path of a static host.
import { type Signal, signal } from '@preact/signals';

interface Entry {
  depth: number;
  /** An entry that is only there for the back gesture to close a sheet. */
  guard?: boolean;
}

const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);
const entry = (): Entry => (history.state as Entry | null) ?? { depth: 0 };

/** The parts of the path: "#/t/abc/list" is ["t", "abc", "list"]. */
export const route: Signal<string[]> = signal(read());

const closers: (() => void)[] = [];
let onGuard = entry().guard === true;

/** What each page on the way back has noted, by its depth. */
const noted: Map<string, unknown>[] = [];

/** For this visit to this page. It is still there after Back from a later page. */
export function notedHere(): Map<string, unknown> {
  const { depth } = entry();
  noted[depth] ??= new Map();
  return noted[depth];
}

export function go(path: string, how: 'push' | 'replace' = 'push'): void {
  const next: Entry = { depth: entry().depth + (how === 'push' ? 1 : 0) };
  if (how === 'push' && !onGuard) history.pushState(next, '', `#/${path}`);
  else history.replaceState(onGuard ? { depth: entry().depth + 1 } : next, '', `#/${path}`);
  onGuard = false;
  noted.length = entry().depth;
  route.value = read();
}

/** Back to the page before, or to `otherwise` if the app was opened on this one. */
export function back(otherwise: string): void {
  if (entry().depth > 0) history.go(onGuard ? -2 : -1);
  else go(otherwise, 'replace');
}

function guard(): void {
  if (!onGuard) history.pushState({ ...entry(), guard: true }, '');
  onGuard = true;
}

/**
 * Makes the back gesture call `close`, until the returned function is called. A guard that is no longer needed is
 * left for the next navigation to reuse: taking it off is asynchronous, and would race with that navigation.
 */
export function holdBack(close: () => void): () => void {
  closers.push(close);
  guard();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

addEventListener('popstate', () => {
  const leftGuard = onGuard && read().join('/') === route.peek().join('/');
  onGuard = entry().guard === true;
  if (!leftGuard) {
    route.value = read();
    return;
  }
  const close = closers.pop();
  if (close) close();
  else history.back();
  if (closers.length > 0) guard();
});
