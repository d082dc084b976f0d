import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { idHere, type Matches, namesakes } from '../../table/bring.ts';
import { seatName } from '../../table/state.ts';
import type { Meeting } from '../at-table/meeting.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Chips } from '../kit/choices.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { SameAs } from './SameAs.tsx';
import type { Pair } from './use-tables.ts';

interface Props {
  pair: Pair;
  visit: NonNullable<Meeting['visit']>;
  children: ComponentChildren;
}

export function Visitor({ pair: { other, ours, theirs }, visit, children }: Props): VNode {
  const { state, seat, act, open } = useTable();
  const theirSeats = Object.values(theirs.state.seats);
  const ourSeats = Object.values(state.seats);
  const [visitor, setVisitor] = useState(other.seat.value ?? theirSeats[0]?.id ?? '');
  const [picked, setPicked] = useState<Matches>({});
  const guessed = visitor === other.seat.value ? seat : namesakes(theirSeats, ourSeats)[visitor];
  const as =
    picked[visitor] ?? idHere(state, state.seats, visitor) ?? visit.seats(ours, theirs)[visitor] ?? guessed ?? '';
  const name = seatName(theirs.state, visitor);
  const luggage = visit.luggage(ours, theirs, visitor, as || null);

  const bring = async (): Promise<void> => {
    if (await act(visit.action(theirs, visitor, as || null), `${name} has arrived.`)) open('table', 'replace');
  };
  const dock = (
    <Button look="primary" onClick={bring}>
      Bring them in
    </Button>
  );
  return (
    <Screen title={theirs.state.name} back dock={dock}>
      {children}
      <Card title="The visitor">
        <Chips
          label="Who is visiting?"
          hideLabel
          options={theirSeats.map(({ id, name }) => [id, name])}
          chosen={visitor}
          onPick={(value) => setVisitor(value)}
        />
        <Rows>
          <SameAs
            name={name}
            ours={ourSeats}
            match={as}
            onMatch={(into) => setPicked({ ...picked, [visitor]: into })}
          />
        </Rows>
      </Card>
      <Card title="What would come">
        <Rows>
          {luggage.map((words, at) => (
            <Row key={at} title={words} />
          ))}
        </Rows>
        <p class="soft">
          {luggage.length > 0
            ? 'Nothing else of that table comes. Entries take their places on the List by when they were earned.'
            : `${name} has nothing there that is not here.`}
        </p>
      </Card>
    </Screen>
  );
}
