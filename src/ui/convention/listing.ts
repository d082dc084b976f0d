import type { BoardRow } from '../../app/convention/rows.ts';
import type { Listing } from '../../table/convention/state.ts';
import { t } from '../../words/t.ts';

/** When a slot is, by the first of its tables that says. */
export const whenOf = (tables: readonly { listing: Listing }[]): string =>
  tables.find(({ listing }) => listing.when)?.listing.when ?? '';

export const whereAndWhen = ({ place, when }: Listing): string => [place, when].filter(Boolean).join(' · ');

/** For someone who has no table yet. */
export function roomAt({ stage, freeSeats, welcomesLatecomers }: BoardRow): string {
  if (freeSeats === 0) return t('Full', { context: 'seats' });
  if (stage === 'playing' && !welcomesLatecomers) return t('Playing');
  const free = freeSeats && t('{n, plural, one {# seat free} other {# seats free}}', { n: freeSeats });
  return [free, stage === 'playing' && t('Latecomers welcome')].filter(Boolean).join(' · ');
}
