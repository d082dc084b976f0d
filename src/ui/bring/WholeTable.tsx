import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { idHere, type Matches, namesakes, newSeats, newsOf } from '../../table/bring.ts';
import { isRefusal } from '../../table/gate.ts';
import type { Id } from '../../table/ids.ts';
import { count, listed } from '../../table/words.ts';
import { word } from '../../words/t.ts';
import type { Guest } from '../at-table/meeting.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { SameAs } from './SameAs.tsx';
import type { Pair } from './use-tables.ts';

export function WholeTable({ pair }: { pair: Pair }): VNode {
  const { table, state, seat, undo, open } = useTable();
  const { other, meeting, ours, theirs } = pair;
  const [picked, setPicked] = useState<Matches>({});

  const seats = newSeats(state, theirs.state);
  const ourSeats = Object.values(state.seats);
  // This phone sits at both, which says more than any name.
  const mine = seat && other.seat.value ? { [other.seat.value]: seat } : {};
  const people = { ...namesakes(seats, ourSeats), ...mine, ...meeting.seats?.(ours, theirs), ...picked };

  const ourCast = meeting.characters(state);
  const held = Object.fromEntries(ourCast.map((guest) => [guest.id, guest]));
  const guests = meeting.characters(theirs.state).filter(({ id }) => !idHere(state, held, id));
  const playerOf = ({ seat }: Guest): Id | null => seat && (idHere(state, state.seats, seat) ?? (people[seat] || seat));
  const twinsOf = (guest: Guest): Guest[] => ourCast.filter((our) => our.seat === playerOf(guest));
  const doubtful = guests.filter((guest) => twinsOf(guest).length > 0);
  const characters = { ...namesakes(guests, ourCast, (their, our) => our.seat === playerOf(their)), ...picked };
  const matchOf = (guest: Guest): Id => twinsOf(guest).find(({ id }) => id === characters[guest.id])?.id ?? '';

  const matches = Object.fromEntries(
    [...seats.map(({ id }) => [id, people[id]]), ...doubtful.map((guest) => [guest.id, matchOf(guest)])].filter(
      ([, into]) => into,
    ),
  );
  const unmatched = (things: readonly { id: Id }[]): number => things.filter(({ id }) => !matches[id]).length;
  const missing = (part: 'notes' | 'sessions'): number =>
    Object.keys(theirs.state[part]).filter((id) => !idHere(state, state[part], id)).length;
  const coming = [
    count(unmatched(seats), 'new person', 'new people'),
    count(unmatched(guests), 'character'),
    ...(meeting.extras?.(state, theirs.state) ?? []),
    count(missing('notes'), 'note'),
    `${count(missing('sessions'), 'session')} of chronicle`,
  ].filter((words) => !words.startsWith('0 '));

  const bring = (): unknown => {
    const events = table.bringIn(other, matches);
    if (isRefusal(events)) return toast(word(events.reason));
    toast(`“${theirs.state.name}” is brought in.`, { label: 'Undo', run: () => undo(events[0]?.id ?? '') });
    return open('table', 'replace');
  };
  const dock = (
    <Button look="primary" onClick={bring}>
      Bring it in
    </Button>
  );
  const sameAs = ({ id, name }: { id: Id; name: string }, among: readonly { id: Id; name: string }[]): VNode => (
    <SameAs
      key={id}
      name={name}
      ours={among}
      match={matches[id] ?? ''}
      onMatch={(into) => setPicked({ ...picked, [id]: into })}
    />
  );
  return (
    <Screen title={theirs.state.name} back dock={dock}>
      <Card title="What would come">
        <p>{listed(coming) || `${count(newsOf(ours, theirs).length, 'change')} to what is here already`}.</p>
        <p class="soft">
          Both pasts are woven together in the order that things happened. This table’s options hold, a session still
          running over there stays there, and everyone at this table can read all that comes. It can be undone.
        </p>
      </Card>
      {seats.length > 0 && (
        <Card title="Is anyone at both tables?">
          <Rows>{seats.map((their) => sameAs(their, ourSeats))}</Rows>
        </Card>
      )}
      {doubtful.length > 0 && (
        <Card title="Is any character at both?">
          <Rows>{doubtful.map((guest) => sameAs(guest, twinsOf(guest)))}</Rows>
        </Card>
      )}
    </Screen>
  );
}
