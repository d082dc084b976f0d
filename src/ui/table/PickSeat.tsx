import type { VNode } from 'preact';
import type { Action } from '../../table/gate.ts';
import { takeNewSeat, takeSeat } from '../../table/seats.ts';
import type { TableState } from '../../table/state.ts';
import { plain } from '../../table/words.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { recall, remember, useDraft } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';

export function PickSeat(): VNode {
  const { state, seat, act, open } = useTable();
  const [name, setName, done] = useDraft('seat', seat ? '' : recall('name', ''));
  const seats = Object.values(state.seats);
  const withPhone = Object.values(state.phones);
  const namesake = seats.find((other) => plain(other.name) === plain(name));

  const sit = async (action: Action<TableState>, as: string): Promise<void> => {
    if (!(await act(action))) return;
    remember('name', as.trim());
    done();
    open('me', 'replace');
  };
  return (
    <Screen title={state.name} back>
      <Card title="Who are you?">
        <Form onSubmit={() => sit(takeNewSeat(name), name)}>
          <Field
            label="Your name"
            value={name}
            onInput={setName}
            hint={namesake && `${namesake.name} has a seat already. If that is you, tap it below.`}
          />
          <Button look="primary" submit>
            Take a seat
          </Button>
        </Form>
      </Card>
      <Card title="Or take your seat back">
        <Rows>
          {seats.map(({ id, name }) => (
            <Row
              key={id}
              title={name}
              detail={id === seat ? 'Your seat now' : !withPhone.includes(id) && 'No phone yet'}
              onClick={() => sit(takeSeat(id), name)}
            />
          ))}
        </Rows>
      </Card>
      <Button look="quiet" onClick={() => open('display')}>
        Use as the table display
      </Button>
    </Screen>
  );
}
