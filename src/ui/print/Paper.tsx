import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Screen } from '../kit/Screen.tsx';
import './print.css';

/** Choices, and a preview of each <Paper> among the children. Only the papers are printed. */
export function PrintScreen({ children }: { children?: ComponentChildren }): VNode {
  const dock = (
    <Button look="primary" onClick={() => window.print()}>
      {t('Print, or save as PDF')}
    </Button>
  );
  return (
    <Screen title={t('Print')} back dock={dock}>
      {children}
    </Screen>
  );
}

interface Props {
  title: string;
  /** A <Face>, for a character's sheet. */
  face?: ComponentChildren;
  /** Small words beside the title, such as the table's name. */
  aside?: string;
  /** Two columns on paper. A child is never split between columns or pages. */
  columns?: boolean;
  children?: ComponentChildren;
}

/** Starts on a fresh page, and runs on for as many as it needs. */
export function Paper({ title, face, aside, columns, children }: Props): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a preview with no choices must still scroll by keyboard.
    <section class="paper" aria-label={title} tabIndex={0}>
      <header class="line">
        {face}
        <h2 class="grow" dir="auto">
          {title}
        </h2>
        <span class="soft" dir="auto">
          {aside}
        </span>
      </header>
      <div class={columns ? 'paper-body columns' : 'paper-body'}>{children}</div>
    </section>
  );
}

/** Ruled lines for a pencil. */
export function Blanks({ lines }: { lines: number }): VNode {
  return (
    <div aria-hidden="true">
      {Array.from({ length: lines }, (_, at) => (
        <div key={at} class="blank" />
      ))}
    </div>
  );
}
