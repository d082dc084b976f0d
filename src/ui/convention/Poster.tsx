import type { VNode } from 'preact';
import type { BoardRow } from '../../app/convention/rows.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { tableName } from '../kit/table-name.ts';
import { Paper, PrintScreen } from '../print/Paper.tsx';
import { roomAt, whenOf } from './listing.ts';
import { useSlotChoice } from './TableCards.tsx';
import type { Organising } from './use-convention.ts';

/** One table, for people who are looking for one. It holds no key. `when` is what its heading has said already. */
export function Offer({ row, when }: { row: BoardRow; when?: string }): VNode {
  const { name, slot, listing } = row.sent;
  const time = listing.when || (when === undefined ? t('Slot {slot}', { slot }) : '');
  return (
    <div class="con-offer">
      <p class="con-name" dir="auto">
        {tableName(name)}
      </p>
      <p>
        <bdi>{[listing.place, time !== when && time].filter(Boolean).join(' · ')}</bdi> <strong>{roomAt(row)}</strong>
      </p>
      {listing.pitch && <p dir="auto">{listing.pitch}</p>}
    </div>
  );
}

export function Poster({ convention }: Organising): VNode {
  const { state } = useTable();
  const [rows, choice] = useSlotChoice(
    convention.rows().filter(({ where, stage }) => where === 'out' && stage !== 'finished'),
  );
  return (
    <PrintScreen>
      {choice}
      <p class="soft">
        {t('The poster holds no key, so it can hang anywhere. Each free seat has a ring to cross off.')}
      </p>
      {[...new Set(rows.map(({ sent }) => sent.slot))].map((slot) => {
        const own = rows.filter(({ sent }) => sent.slot === slot);
        const when = whenOf(own.map(({ sent }) => sent));
        const title = [t('Slot {slot}', { slot }), when].filter(Boolean).join(' · ');
        return (
          <Paper key={slot} title={title} aside={tableName(state.name)} columns={own.length > 6}>
            {own.map((row) => (
              <div key={row.sent.table} class="boxed con-posted">
                <Offer row={row} when={when} />
                <div class="con-rings" aria-hidden="true">
                  {Array.from({ length: row.freeSeats ?? 0 }, (_, at) => (
                    <span key={at} />
                  ))}
                </div>
              </div>
            ))}
          </Paper>
        );
      })}
    </PrintScreen>
  );
}
