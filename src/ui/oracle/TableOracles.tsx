import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { library } from '../../app/library/oracles.ts';
import { together } from '../../log/gate.ts';
import type { Entry } from '../../oracle/entry.ts';
import type { OracleState } from '../../oracle/events.ts';
import { drawOnlyFrom, sharedTables, shareTables, weigh, weightsOf } from '../../oracle/mix.ts';
import { titleOf } from '../../oracle/random-table.ts';
import { withReferenced } from '../../oracle/references.ts';

import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { KeepAsNote } from '../world/KeepAsNote.tsx';
import { WorldCard } from '../world/WorldCard.tsx';
import { DrawSheet } from './DrawSheet.tsx';
import { MixEditor } from './MixEditor.tsx';
import { Oracles } from './Oracles.tsx';
import type { AtGameTable } from './place.ts';
import { ShareWithTable } from './ShareWithTable.tsx';
import { TableRows } from './TableRows.tsx';
import { useWholeMix } from './use-mix.ts';

/** The oracle screens inside a table of either game. */
export function TableOracles({ args }: { args: string[] }): VNode {
  const { table, state, act } = useTable<OracleState>();
  const at: AtGameTable = {
    shared: sharedTables(state),
    overview: <Overview />,
    ShareWithTable,
    EntryAction,
    adopt(main, saved, alone) {
      const needed = withReferenced(main, [...saved, ...(library.peek() ?? [])]);
      const others = saved.filter((each) => !needed.includes(each)).length;
      const weight = alone ? drawOnlyFrom(main.id) : weigh(main.id, weightsOf(state).get(main.id) || 1);
      const said = others
        ? t(
            '“{title}” is in the oracle, and shared. {others, plural, one {# other deck is} other {# other decks are}} only in your library.',
            { title: titleOf(main), others },
          )
        : t('In the oracle, and shared with the table.');
      return act(together(shareTables(needed), weight), said);
    },
  };
  return <Oracles args={args} path={`t/${table.id}/oracles`} at={at} />;
}

function EntryAction({ entry }: { entry: Entry }): VNode {
  return <KeepAsNote text={entry.text} />;
}

function Overview(): VNode {
  const { state, open } = useTable<OracleState>();
  const mix = useWholeMix();
  const [drawing, setDrawing] = useState(false);
  const weights = weightsOf(state);
  const others = sharedTables(state).filter(({ id }) => !weights.get(id));
  const draw = (
    <Button look="primary" small icon="die" onClick={() => setDrawing(true)}>
      {t('Draw', { context: 'verb' })}
    </Button>
  );
  return (
    <>
      <Panel title={t('This table’s oracle')} aside={draw}>
        <MixEditor />
      </Panel>
      {others.length > 0 && (
        <Panel title={t('Also shared here')}>
          <TableRows tables={others} onPick={({ id }) => open(`oracles/${id}`)} />
        </Panel>
      )}
      {drawing && mix && (
        <DrawSheet
          title={t('The oracle')}
          mix={mix}
          EntryAction={EntryAction}
          Beside={WorldCard}
          onClose={() => setDrawing(false)}
        />
      )}
    </>
  );
}
