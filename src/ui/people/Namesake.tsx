import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { seatsNamed } from '../../table/seats.ts';
import { rich } from '../../words/rich.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';

interface Props {
  title: string;
  name: string;
  onSame(seat: Id): unknown;
  onAnother(): unknown;
  onClose(): void;
}

/** Comes between a name that has a seat and a second seat for it. */
export function Namesake({ title, name, onSame, onAnother, onClose }: Props): VNode {
  const { state } = useTable();
  const seats = seatsNamed(state, name);
  return (
    <BottomSheet title={title} onClose={onClose}>
      <p>
        {rich('{name} has a seat here already. A second seat would have none of their characters.', {
          name: <bdi>{seats[0]?.name}</bdi>,
        })}
      </p>
      {seats.map(({ id, name }, at) => (
        <Button key={id} look={at === 0 ? 'primary' : undefined} onClick={() => onSame(id)}>
          {seats.length === 1
            ? t('Yes, the same {name}', { name })
            : at === 0
              ? t('Yes, the one who sat down first')
              : t('Yes, the one who sat down later')}
        </Button>
      ))}
      <Button onClick={onAnother}>{t('No, another {name}', { name: seats[0]?.name })}</Button>
    </BottomSheet>
  );
}
