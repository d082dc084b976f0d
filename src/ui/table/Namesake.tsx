import type { VNode } from 'preact';
import type { Id } from '../../table/ids.ts';
import { seatsNamed } from '../../table/seats.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Sheet } from '../kit/Sheet.tsx';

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
    <Sheet title={title} onClose={onClose}>
      <p>
        <bdi>{seats[0]?.name}</bdi> has a seat here already. A second seat would have none of their characters.
      </p>
      {seats.map(({ id, name }, at) => (
        <Button key={id} look={at === 0 ? 'primary' : undefined} onClick={() => onSame(id)}>
          Yes, the {seats.length > 1 ? `one who sat down ${at === 0 ? 'first' : 'later'}` : `same ${name}`}
        </Button>
      ))}
      <Button onClick={onAnother}>No, another {seats[0]?.name}</Button>
    </Sheet>
  );
}
