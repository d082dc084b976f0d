import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRefusal } from '../../log/gate.ts';
import { type PastAction, redo, redoneWith } from '../../log/history.ts';
import type { History } from '../../log/log.ts';
import { checkedUndo, undo } from '../../log/undo.ts';
import { format, t } from '../../words/t.ts';
import type { AskedUndo } from '../context/asked-undo.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { type PastActions, useRecall } from './use-past-actions.ts';

const LISTED = 20;

interface Props {
  action: PastAction;
  actions: PastActions;
  history: History;
  onClose(): void;
  /** For an undo that was asked for elsewhere: its title, and what follows it. */
  asked?: Pick<AskedUndo, 'title' | 'done'>;
}

/** One action, and what would go or come back with it. */
export function ActionSheet({ action, actions, history, onClose, asked }: Props): VNode {
  const { table, act } = useTable();
  const { id } = action.first;
  const affected = useMemo(() => (action.undone ? redoneWith : checkedUndo)(history, id), [action, table.state.value]);
  const events = isRefusal(affected) ? [] : affected;
  const touched = [...new Set(events.flatMap((event) => actions.byEvent.get(event.id) ?? []))];
  const along = actions.asLines(touched).filter((it) => it !== action);
  useRecall(actions, along.slice(0, LISTED));
  const confirm = async (): Promise<void> => {
    if (!(await (action.undone ? act(redo(id), t('Redone.')) : act(undo(id), t('Undone.'), t('Redo'))))) return;
    onClose();
    asked?.done?.();
  };

  return (
    <BottomSheet title={action.undone ? t('This was undone') : (asked?.title ?? t('This was done'))} onClose={onClose}>
      <p dir="auto">{actions.sentence(action)}</p>
      {isRefusal(affected) && <p class="problem">{format(affected.reason)}</p>}
      {along.length > 0 && (
        <>
          <h3>{action.undone ? t('These come back with it') : t('These go with it')}</h3>
          <Rows label={t('What goes along')}>
            {along.slice(0, LISTED).map((other) => (
              <Row key={other.first.id} title={actions.sentence(other)} detail={actions.doer(other)} />
            ))}
            {along.length > LISTED && (
              <Row
                faded
                title={t('And {n, plural, one {# more action} other {# more actions}}.', { n: along.length - LISTED })}
              />
            )}
          </Rows>
        </>
      )}
      <Button look="primary" barred={isRefusal(affected) && format(affected.reason)} onClick={confirm}>
        {action.undone
          ? t('{n, plural, =1 {Redo it} other {Redo all #}}', { n: along.length + 1 })
          : t('{n, plural, =1 {Undo it} other {Undo all #}}', { n: along.length + 1 })}
      </Button>
    </BottomSheet>
  );
}
