import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Deed, redo, redoneWith } from '../../table/chronicle-history.ts';
import { isRefusal } from '../../table/gate.ts';
import type { History } from '../../table/log.ts';
import { undo, undoneWith } from '../../table/undo.ts';
import { count } from '../../table/words.ts';
import { Button } from '../kit/Button.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { useTable } from '../shell/context.ts';
import { type Deeds, useRecall } from './use-deeds.ts';

const LISTED = 20;

interface Props {
  deed: Deed;
  deeds: Deeds;
  history: History;
  onClose(): void;
}

/** One action, and what would go or come back with it. */
export function DeedSheet({ deed, deeds, history, onClose }: Props): VNode {
  const { state, act } = useTable();
  const { id } = deed.first;
  const affected = useMemo(() => (deed.undone ? redoneWith : undoneWith)(history, id), [deed, state]);
  const events = isRefusal(affected) ? [] : affected;
  const along = [...new Set(events.flatMap((event) => deeds.byEvent.get(event.id) ?? []))].filter((it) => it !== deed);
  useRecall(deeds, along.slice(0, LISTED));
  const confirm = async (): Promise<void> => {
    if (await (deed.undone ? act(redo(id), 'Redone.') : act(undo(id), 'Undone.'))) onClose();
  };

  return (
    <Sheet title={deed.undone ? 'This was undone' : 'This was done'} onClose={onClose}>
      <p dir="auto">{deeds.sentence(deed)}</p>
      {isRefusal(affected) && <p class="problem">{affected.reason}</p>}
      {along.length > 0 && (
        <>
          <h3>{deed.undone ? 'These come back with it' : 'These go with it'}</h3>
          <Rows label="What goes along">
            {along.slice(0, LISTED).map((other) => (
              <Row key={other.first.id} title={deeds.sentence(other)} />
            ))}
            {along.length > LISTED && <Row faded title={`And ${count(along.length - LISTED, 'more action')}.`} />}
          </Rows>
        </>
      )}
      <Button look="primary" barred={isRefusal(affected) && affected.reason} onClick={confirm}>
        {deed.undone ? 'Redo' : 'Undo'} {along.length > 0 ? `all ${along.length + 1}` : 'it'}
      </Button>
    </Sheet>
  );
}
