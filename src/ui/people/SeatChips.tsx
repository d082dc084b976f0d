import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';

interface Props {
  label: string;
  chosen: Id;
  onPick(seat: Id): unknown;
  /** A choice that is no seat. */
  besides?: readonly [value: string, text: string];
}

/** Picks a person. Those at the session come first, and the absent are folded away. */
export function SeatChips({ label, chosen, onPick, besides }: Props): VNode {
  const { state, session } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const seats = Object.values(state.seats).map(({ id, name }) => [id, name] as const);
  const away = seats.filter(([id]) => session && !session.present.includes(id));
  const shownAway = away.filter(([id]) => showsAll || id === chosen);
  const options = [...seats.filter((seat) => !away.includes(seat)), ...(besides ? [besides] : []), ...shownAway];
  return (
    <Chips label={label} options={options} chosen={chosen} onPick={onPick}>
      {shownAway.length < away.length && (
        <Button small look="quiet" onClick={() => setShowsAll(true)}>
          {t('Not here ({n})', { n: away.length - shownAway.length })}
        </Button>
      )}
    </Chips>
  );
}
