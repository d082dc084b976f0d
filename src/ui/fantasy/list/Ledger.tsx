import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dueBack } from '../../../games/fantasy/list/due.ts';
import { linesOf, presentAt } from '../../../games/fantasy/list/entries.ts';
import { verdictsFor } from '../../../games/fantasy/opening/returning.ts';
import { placesOf } from '../../../games/fantasy/rules/crossing.ts';
import type { Entry } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Rows } from '../../kit/Row.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { EntryRow } from './EntryRow.tsx';
import './list.css';

const EntrySheet = lazy(async () => (await import('./by-hand.tsx')).EntrySheet);
const AdoptSheet = lazy(async () => (await import('../opening/Bequest.tsx')).AdoptSheet);

/** After years of play the List is mostly crossed off. The older of those fold away, and the rest comes in pages. */
const CROSSED_SHOWN = 4;
const PAGE = 100;

export function Ledger(): VNode {
  const { state, session } = useFantasy();
  const [picked, setPicked] = useState<Id | null>(null);
  const [showsOld, setShowsOld] = useState(false);
  const [limit, setLimit] = useState(PAGE);
  const [offer, setOffer] = useState<Entry | null>(null);
  const verdicts = session && verdictsFor(state, session.id);
  const places = placesOf(linesOf(state), presentAt(state, session?.id));
  const due = dueBack(state, session?.id);
  // By when they were crossed off, so that an entry does not vanish under the thumb that crossed it.
  const crossed = Object.keys(state.crosses).filter((id) => state.crosses[id]?.length);
  const old = new Set(crossed.slice(0, -CROSSED_SHOWN));
  const shown = [...state.list.entries()].filter(([, { id }]) => showsOld || !old.has(id));
  const folded = state.list.filter(({ id }) => old.has(id)).length;
  const entry = state.list.find(({ id }) => id === picked);
  return (
    <>
      {due.length > 0 && (
        <p class="ledger-due">
          {rich('If the same people come, <b>{names}</b> {n, plural, one {returns} other {return}} next time.', {
            names: due.map((at) => nameOf(state, state.list[at]?.character ?? '')),
            n: due.length,
          })}
        </p>
      )}
      <div class="ledger">
        {folded > 0 && (
          <Button
            class="ledger-fold"
            look="quiet"
            small
            icon={showsOld ? 'up' : 'down'}
            onClick={() => setShowsOld(!showsOld)}
          >
            {showsOld
              ? t('Hide {n} crossed off earlier', { n: folded })
              : t('Show {n} crossed off earlier', { n: folded })}
          </Button>
        )}
        <Rows label={t('The List')}>
          {shown.slice(0, limit).map(([at, entry]) => (
            <EntryRow
              key={entry.id}
              entry={entry}
              place={places.get(at)}
              isDue={due.includes(at)}
              onPick={() => setPicked(entry.id)}
              onAdopt={verdicts?.get(at) === 'offered' ? () => setOffer(entry) : undefined}
            />
          ))}
        </Rows>
      </div>
      {shown.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>{t('Show more')}</Button>}
      {session && offer && <AdoptSheet session={session} entry={offer} onClose={() => setOffer(null)} />}
      {entry && <EntrySheet entry={entry} onClose={() => setPicked(null)} />}
    </>
  );
}
