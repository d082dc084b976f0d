import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Empty } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { SameConflict } from '../conflict/SameConflict.tsx';
import { Unfinished } from '../conflict/Unfinished.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { Ledger } from './Ledger.tsx';

const AddSheet = lazy(async () => (await import('./by-hand.tsx')).AddSheet);

export function ListPage(): VNode {
  const { state } = useFantasy();
  const [isAdding, setAdding] = useState(false);
  return (
    <Screen title={t('The List')} subtitle={t('Who has a future')} actions={<RuleLink topic="list" />}>
      <SameConflict />
      <Unfinished onlyEnded />
      {state.list.length === 0 ? (
        <Empty icon="scroll" title={t('Nobody is on the List yet')}>
          <p>
            {t(
              'Lose a conflict and you go on it. Cross yourself off for dice, or stay on it to return in a later session.',
            )}
          </p>
        </Empty>
      ) : (
        <Ledger />
      )}
      <Button look="quiet" icon="plus" onClick={() => setAdding(true)}>
        {t('Add by hand')}
      </Button>
      {isAdding && <AddSheet onClose={() => setAdding(false)} />}
    </Screen>
  );
}
