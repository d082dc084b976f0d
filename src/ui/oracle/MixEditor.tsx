import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { together } from '../../log/gate.ts';
import { DECKS } from '../../oracle/decks/decks.ts';
import type { OracleState } from '../../oracle/events.ts';
import { chooseGenre, genreOf, sharedTables, shareTables, weigh, weightsOf } from '../../oracle/mix.ts';
import { type RandomTable, titleOf } from '../../oracle/random-table.ts';
import { withReferenced } from '../../oracle/references.ts';
import { t, translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Stepper } from '../kit/choices.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { WorldToggle } from '../world/WorldCard.tsx';
import { GenreChips } from './GenreChips.tsx';
import { TableRows } from './TableRows.tsx';
import { useLibrary } from './use-library.ts';

/** What the table's oracle draws from, and how often. */
export function MixEditor(): VNode {
  const { state, act, open } = useTable<OracleState>();
  const [adding, setAdding] = useState(false);
  const weights = weightsOf(state);
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  const mixedIn = sharedTables(state).filter(({ id }) => weights.get(id));
  const sources = [
    ...mixedIn.map((table) => ({ id: table.id, name: titleOf(table), mood: '' })),
    ...DECKS.map(({ id, name, mood }) => ({ id, name: translate(name), mood: translate(mood) })),
  ];
  return (
    <>
      <GenreChips chosen={genreOf(state)} onPick={(genre) => act(chooseGenre(genre), t('The decks are changed.'))} />
      <Rows label={t('Decks in the oracle')}>
        {sources.map(({ id, name, mood }) => {
          const weight = weights.get(id) ?? 0;
          const share = weight > 0 ? t('{percent}%', { percent: Math.round((100 * weight) / total) }) : t('Left out');
          return (
            <Row
              key={id}
              title={name}
              detail={mood ? `${share} · ${mood}` : share}
              faded={weight === 0}
              onClick={() => open(`oracles/${id}`)}
            >
              <Stepper
                label={t('weight for {name}', { name })}
                value={weight}
                onChange={(next) =>
                  act(weigh(id, next), next === 0 ? t('“{name}” is out of the oracle.', { name }) : undefined)
                }
              />
            </Row>
          );
        })}
      </Rows>
      <WorldToggle />
      <Button look="quiet" icon="plus" onClick={() => setAdding(true)}>
        {t('Add a deck of your own')}
      </Button>
      {adding && <AddSheet onClose={() => setAdding(false)} />}
    </>
  );
}

function AddSheet({ onClose }: { onClose(): void }): VNode {
  const { state, act, open } = useTable<OracleState>();
  const weights = weightsOf(state);
  // Where both hold a table, the shared copy stands: updating it is a choice of its own.
  const all = [...sharedTables(state), ...(useLibrary() ?? []).filter(({ id }) => !weights.has(id))];
  const add = async (table: RandomTable): Promise<void> => {
    const action = together(shareTables(withReferenced(table, all)), weigh(table.id, 1));
    if (await act(action, t('In the oracle, and shared with the table.'))) onClose();
  };
  return (
    <BottomSheet title={t('Add to the oracle')} onClose={onClose}>
      <TableRows tables={all.filter(({ id, rows }) => !weights.get(id) && rows.length > 0)} onPick={add} />
      <Button look="primary" onClick={() => open('oracles/import')}>
        {t('Paste or import a deck')}
      </Button>
    </BottomSheet>
  );
}
