import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { offersIn } from '../../app/convention/rows.ts';
import { t } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Named } from '../faces/Face.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import { Web } from '../ties/Web.tsx';
import { Offer } from './Poster.tsx';
import { Told } from './Told.tsx';
import { useConvention, useTicks } from './use-convention.ts';
import '../display/display.css';
import './convention.css';

/** What fits at a size that carries across a room. The tables take turns. */
const TABLES = 2;
const OFFERS = 4;
const ENTRIES = 10;
/** One turn in so many, the web takes the place of the List and the tables. */
const WEB_EVERY = 4;
const TURN_MS = 10_000;

export function Hall(): VNode {
  const { state, game } = useTable();
  const organising = useConvention(true);
  const turn = useTicks(TURN_MS);
  useScreenAwake();
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('from-afar');
    return () => classList.remove('from-afar');
  }, []);

  const told = organising?.convention.hall(wording).filter(({ items }) => items.length > 0) ?? [];
  const latest = told.toSorted((a, b) => b.sent.slot - a.sent.slot);
  const web = turn % WEB_EVERY === WEB_EVERY - 1 && organising?.convention.hallWeb();
  const showsWeb = web && web.ties.length > 0;
  const first = ((turn - Math.floor(turn / WEB_EVERY)) % Math.ceil(latest.length / TABLES)) * TABLES;
  const list = organising?.convention.hallList().slice(0, ENTRIES) ?? [];
  const more = (game.rules.list?.(state).filter(({ crossed }) => !crossed).length ?? 0) - list.length;
  const offers = offersIn(state, organising?.convention.rows() ?? [], OFFERS);
  const offered = (turn % Math.ceil(offers.length / OFFERS)) * OFFERS;
  return (
    <Screen title={tableName(state.name)}>
      <div class="display con-hall">
        {!showsWeb && list.length > 0 && (
          <Panel title={t('The List')}>
            <ol>
              {list.map((character, at) => (
                <li key={at}>
                  <Named of={character} />
                </li>
              ))}
            </ol>
            {more > 0 && <p class="soft">{t('And {n} more', { n: more })}</p>}
          </Panel>
        )}
        {offers.length > 0 && (
          <section class="card con-offers" aria-label={t('Find a table')}>
            <div class="line">
              <h2>{t('Find a table')}</h2>
            </div>
            {offers.slice(offered, offered + OFFERS).map((row) => (
              <Offer key={row.sent.table} row={row} />
            ))}
          </section>
        )}
        <div>
          {showsWeb && <Web web={web} />}
          {!showsWeb && latest.length === 0 && (
            <Empty title={t('Bargains and facts from the tables will appear here')} />
          )}
          {latest.slice(first, showsWeb ? first : first + TABLES).map(({ sent, state, items }) => {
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
  );
}
