import { useLayoutEffect } from 'preact/hooks';

function findButton(names: readonly string[]): HTMLElement | undefined {
  const buttons = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')].filter(
    (button) => !button.matches('[aria-pressed=true], [aria-current], [aria-disabled]'),
  );
  const isNamed = (button: HTMLElement, name: string): boolean => {
    const label = button.getAttribute('aria-label');
    return label === null ? `${button.textContent.trim()} `.startsWith(`${name} `) : label === name;
  };
  return names.map((name) => buttons.find((button) => isNamed(button, name))).find(Boolean);
}

/** Keeps a ring on the button to tap. It watches the page, so that no screen needs to know of the tour. */
export function useRing(names: readonly string[]): void {
  useLayoutEffect(() => {
    let ringed: HTMLElement | undefined;
    const move = (): void => {
      const next = findButton(names);
      if (next === ringed) return;
      ringed?.removeAttribute('data-next');
      next?.setAttribute('data-next', '');
      next?.scrollIntoView({ block: 'nearest' });
      ringed = next;
    };
    const observer = new MutationObserver(move);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['aria-pressed', 'aria-label', 'aria-current', 'aria-disabled', 'open'],
    });
    move();
    return () => {
      observer.disconnect();
      ringed?.removeAttribute('data-next');
    };
  }, [names.join('\n')]);
}
