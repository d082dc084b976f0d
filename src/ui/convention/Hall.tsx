import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Named } from '../faces/Face.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { Screen, ScreenFrame } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import { Told } from './Told.tsx';
import { useConvention, useTicks } from './use-convention.ts';
import '../display/display.css';
import './convention.css';

/** What fits at a size that carries across a room. The tables take turns. */
const TABLES = 2;
const ENTRIES = 10;
const TURN_MS = 10_000;

export function Hall(): VNode {
  const { table, state, game } = useTable();
  const organising = useConvention();
  const turn = useTicks(TURN_MS);
  useScreenAwake();
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('from-afar');
    return () => classList.remove('from-afar');
  }, []);
  // A frame with no sync status, which would lead a passer-by to the world's invite.
  const frame = useMemo(() => ({ home: `t/${table.id}/convention` }), []);

  const told = organising?.convention.hall(wording).filter(({ items }) => items.length > 0) ?? [];
  const latest = told.toSorted((a, b) => b.sent.slot - a.sent.slot);
  const first = (turn % Math.ceil(latest.length / TABLES)) * TABLES;
  const list = game.rules.list?.(state).filter(({ crossed }) => !crossed) ?? [];
  return (
    <ScreenFrame.Provider value={frame}>
      <Screen title={tableName(state.name)} back>
        <div class="display con-hall">
          {list.length > 0 && (
            <Panel title={t('The List')}>
              <ol>
                {list.slice(0, ENTRIES).map(({ character }, at) => (
                  <li key={at}>
                    <Named of={character} />
                  </li>
                ))}
              </ol>
              {list.length > ENTRIES && <p class="soft">{t('And {n} more', { n: list.length - ENTRIES })}</p>}
            </Panel>
          )}
          <div>
            {latest.length === 0 && <Empty title={t('Bargains and facts from the tables will appear here')} />}
            {latest.slice(first, first + TABLES).map(({ sent, state, items }) => {
              const fact = items.find(({ kind }) => kind === 'fact');
              const deeds = items.filter(({ kind }) => kind !== 'fact').slice(0, fact ? 1 : 2);
              return (
                <Panel
                  key={sent.table}
                  title={tableName(sent.name)}
                  aside={<span class="soft">{t('Slot {slot}', { slot: sent.slot })}</span>}
                >
                  {[...deeds, ...(fact ? [fact] : [])].map((item) => (
                    <Told key={item.id} item={item} state={state} />
                  ))}
                </Panel>
              );
            })}
          </div>
        </div>
      </Screen>
    </ScreenFrame.Provider>
  );
}
