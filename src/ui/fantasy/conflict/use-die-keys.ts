import { useLayoutEffect, useRef } from 'preact/hooks';

/** Calls `onKey` for a key typed anywhere but in a text field. `inSheet` says whose turn it is while a sheet is open. */
export function useDieKeys(inSheet: boolean, onKey: (key: string) => unknown): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listen = ({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void => {
      const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
      const isSheetOpen = document.querySelector('dialog[open]') !== null;
      if (!(isTyping || ctrlKey || metaKey || altKey || repeat) && isSheetOpen === inSheet) latest.current(key);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
