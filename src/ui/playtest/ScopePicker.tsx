import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupBy } from '../../table/playtest/figures.ts';
import type { Scope } from '../../table/playtest/report.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Chips } from '../kit/choices.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { sessionName } from './figures.ts';
import { type Reading, rulesName } from './report.ts';

/** With more sessions than this, only the latest has a chip. */
const CHIPPED = 3;

export function ScopePicker({
  reading,
  scope,
  onPick,
}: {
  reading: Reading;
  scope: Scope;
  onPick(scope: Scope): void;
}): VNode {
  const { state } = useTable();
  const [isListing, setListing] = useState(false);
  const sessions = [...groupBy(reading.clashes, ({ session }) => session)]
    .flatMap(([id, some]) => (id ? { id, name: sessionName(state, id), played: some.length } : []))
    .reverse();
  const sets = [...new Set(reading.clashes.map(({ rules }) => rules))].sort((a, b) => a - b);
  const scopes: [Scope, string][] = [
    [{}, t('All of it')],
    ...sessions
      .filter(({ id }, at) => sessions.length <= CHIPPED || at === 0 || id === scope.session)
      .map(({ id, name }): [Scope, string] => [{ session: id }, name]),
    ...(sets.length > 1 ? sets : []).map((rules): [Scope, string] => [{ rules }, rulesName(rules)]),
  ];
  const isOneWhole = sets.length < 2 && Object.keys(state.sessions).length < 2 && Object.keys(scope).length === 0;
  const pickSession = (session: string): void => {
    onPick({ session });
    setListing(false);
  };
  return (
    <>
      {!isOneWhole && (
        <Chips
          label={t('What the report covers')}
          hideLabel
          options={scopes.map(([one, name]) => [JSON.stringify(one), name])}
          chosen={JSON.stringify(scope)}
          onPick={(picked) => onPick(JSON.parse(picked))}
        >
          {sessions.length > CHIPPED && (
            <button type="button" class="chip" onClick={() => setListing(true)}>
              {t('Another session…')}
            </button>
          )}
        </Chips>
      )}
      {isListing && (
        <BottomSheet title={t('Which session?')} onClose={() => setListing(false)}>
          <Rows>
            {sessions.map(({ id, name, played }) => (
              <Row key={id} title={name} detail={reading.clashCount(played)} onClick={() => pickSession(id)} />
            ))}
          </Rows>
        </BottomSheet>
      )}
    </>
  );
}
