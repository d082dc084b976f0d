// The one Undo of both games. It names what it would take back.

import type { VNode } from 'preact';
import { NOT_LIVE } from '../../app/runtime/runtime.ts';
import { lastAction, type Scope } from '../../log/undo.ts';
import { format, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Row } from '../kit/Row.tsx';
import { useTable } from './use-table.ts';
import './undo.css';

export interface Step {
  /** Follows "Undo": "a claim". */
  label: string;
  /** When it was made, by this phone's clock. Without it, it comes before any step in the log. */
  wall?: number;
  run(): unknown;
}

interface Props {
  /** Only steps that this screen shows. */
  scope?: Scope;
  /** A step that is no event, such as a tap on a sealed bid. */
  step?: Step;
  onUndone?(): unknown;
}

const useWhyNot = (): string =>
  useTable().table.phase.value === 'preview'
    ? format(NOT_LIVE.reason)
    : t('This phone has nothing to undo here. What others did can be undone in the history.');

function useLastStep({ scope, step, onUndone }: Props): Step | undefined {
  const { table, undo } = useTable();
  const { log } = table;
  const last = log && lastAction(log, table.record.peek().device, scope);
  if (step && (step.wall ?? Infinity) >= (last?.wall ?? 0))
    return { ...step, run: () => Promise.resolve(step.run()).then(onUndone) };
  if (!last) return undefined;
  return { label: format(log?.kinds.get(last.type)?.label) ?? '', run: () => undo(last.id, { done: onUndone }) };
}

export function UndoButton({ small, ...props }: Props & { small?: boolean }): VNode {
  const [step, whyNot] = [useLastStep(props), useWhyNot()];
  return (
    <Button class="undo" small={small} icon="undo" barred={!step && whyNot} onClick={step?.run}>
      <span>
        {t('Undo')} {step && <small>{step.label}</small>}
      </span>
    </Button>
  );
}

/** For a menu. */
export function UndoRow(props: Props): VNode {
  const [step, whyNot] = [useLastStep(props), useWhyNot()];
  return step ? (
    <Row title={t('Undo {what}', { what: step.label })} onClick={step.run} />
  ) : (
    <Row faded title={t('Undo')} detail={whyNot} />
  );
}
