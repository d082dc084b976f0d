import type { VNode } from 'preact';
import { library } from '../../app/library/oracles.ts';
import { type Action, together } from '../../log/gate.ts';
import type { OracleState } from '../../oracle/events.ts';
import { drawOnlyFrom, isSameTable, setShared, sharedTables, shareTables, weigh, weightsOf } from '../../oracle/mix.ts';
import { withReferenced } from '../../oracle/references.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { summaryOf } from './TableRows.tsx';
import { keepCopies } from './use-library.ts';

/** How one deck or random table stands with the open table. */
export function ShareWithTable({ id }: { id: string }): VNode {
  const { state, act } = useTable<OracleState>();
  const [mine, shared] = [library.value ?? [], sharedTables(state)];
  const [own, theirs] = [mine, shared].map((tables) => tables.find((table) => table.id === id));
  const needed = own ? withReferenced(own, mine) : [];
  const differs = theirs && needed.some((table) => !isSameTable(table, state.oracle.tables[table.id]?.value));
  const weights = weightsOf(state);
  const weight = weights.get(id) ?? 0;
  const alone = weight > 0 && [...weights.values()].filter(Boolean).length === 1;
  const barred = (theirs ?? own)?.rows.length === 0 && t('Give it a row first.');
  const sharing = (action: Action<OracleState>, said: string) => (): unknown =>
    act(together(shareTables(theirs ? [] : needed), action), said);
  return (
    <Panel title={t('At this table')}>
      <p class="soft">
        {weight > 0
          ? t('In the oracle, with weight {weight}.', { weight })
          : weights.has(id)
            ? t('Everyone here has it. It is not in the oracle.')
            : t('Only on this phone.')}
        {differs && ` ${t('Your library’s copy differs from the table’s.')}`}
      </p>
      <div class="pair">
        {own && (!theirs || differs) && (
          <Button look="brass" onClick={() => act(shareTables(needed), t('Shared with the table.'))}>
            {theirs ? t('Share my changes') : t('Share it')}
          </Button>
        )}
        {theirs && (!own || differs) && (
          <Button
            onClick={() =>
              keepCopies(
                withReferenced(theirs, shared),
                own ? t('Your copy is the table’s now.') : t('Kept in your library.'),
              )
            }
          >
            {own ? t('Take the table’s copy') : t('Keep in my library')}
          </Button>
        )}
        {weight === 0 && (
          <Button barred={barred} onClick={sharing(weigh(id, 1), t('Mixed into the oracle.'))}>
            {t('Mix into the oracle')}
          </Button>
        )}
        {!alone && (
          <Button barred={barred} onClick={sharing(drawOnlyFrom(id), t('The oracle draws only from this now.'))}>
            {t('Make it the whole oracle')}
          </Button>
        )}
        {theirs && (
          <Button look="danger" onClick={() => act(setShared(id, null), t('No longer shared.'))}>
            {t('Stop sharing')}
          </Button>
        )}
      </div>
      <Rows>
        {state.oracle.tables[id]?.rivals.map(({ version, value }) => (
          <Row
            key={version}
            title={t('A change from another phone')}
            detail={value ? summaryOf(value) : t('It was taken away')}
          >
            <Button small onClick={() => act(setShared(id, value), t('Restored.'))}>
              {t('Restore')}
            </Button>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
