import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { removeFromPhone } from '../context/removal.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { recall, remember } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { scratchTables } from './scratch.ts';
import './tour.css';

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
function useRing(names: readonly string[]): void {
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

/** Says what happens next in the worked example. */
export function Coach(): VNode | null {
  const { table, game, state } = useTable();
  const hint = game.tour.value?.hint(state);
  useRing(hint?.taps ?? []);
  if (!hint) return null;

  // Someone who invited others into it has made it a real table.
  const isKept = table.record.value.shared;
  const leave = async (): Promise<void> => {
    const { [state.game]: _, ...others } = scratchTables.peek();
    scratchTables.value = others;
    if (isKept) return;
    await removeFromPhone(table.id);
    go(recall('tried from', ''), 'replace');
    remember('tried from', undefined);
  };
  const isOver = hint.taps.length === 0;
  return (
    <aside class="coach line" aria-label={t('Try it')}>
      <p class="grow" role="status">
        {hint.say}
      </p>
      <Button small look={isOver ? 'primary' : 'quiet'} onClick={leave}>
        {isOver ? t('Finish', { context: 'tour' }) : t('Leave', { context: 'tour' })}
      </Button>
    </aside>
  );
}
