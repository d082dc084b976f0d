import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { idHere, type Matches, namesakes, newSeats, newsOf } from '../../table/bring.ts';
import { cardHolders } from '../../table/card/card.ts';
import type { Character } from '../../table/character/record.ts';
import type { TableState } from '../../table/state.ts';
import { format, listed, t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { SameAs } from './SameAs.tsx';
import type { Pair } from './use-tables.ts';

type Named = Pick<Character, 'id' | 'seat'> & { name: string };

const namedIn = (state: TableState): Named[] =>
  Object.values(state.characters).flatMap(({ id, seat, named }) =>
    named ? { id, seat, name: nameOf(state, id) } : [],
  );

export function WholeTable({ pair }: { pair: Pair }): VNode {
  const { table, state, game, seat, undo, open } = useTable();
  const { other, ours, theirs } = pair;
  const [picked, setPicked] = useState<Matches>({});

  const seats = newSeats(state, theirs.state);
  const ourSeats = Object.values(state.seats);
  // This phone sits at both, which says more than any name.
  const mine = seat && other.seat.value ? { [other.seat.value]: seat } : {};
  const people = { ...namesakes(seats, ourSeats), ...mine, ...cardHolders(ours, theirs), ...picked };

  const ourCast = namedIn(state);
  const held = Object.fromEntries(ourCast.map((guest) => [guest.id, guest]));
  const guests = namedIn(theirs.state).filter(({ id }) => !idHere(state, held, id));
  const playerOf = ({ seat }: Named): Id | null => seat && (idHere(state, state.seats, seat) ?? (people[seat] || seat));
  const twinsOf = (guest: Named): Named[] => ourCast.filter((our) => our.seat === playerOf(guest));
  const doubtful = guests.filter((guest) => twinsOf(guest).length > 0);
  const characters = { ...namesakes(guests, ourCast, (their, our) => our.seat === playerOf(their)), ...picked };
  const matchOf = (guest: Named): Id => twinsOf(guest).find(({ id }) => id === characters[guest.id])?.id ?? '';

  const matches = Object.fromEntries(
    [...seats.map(({ id }) => [id, people[id]]), ...doubtful.map((guest) => [guest.id, matchOf(guest)])].filter(
      ([, into]) => into,
    ),
  );
  const unmatched = (things: readonly { id: Id }[]): number => things.filter(({ id }) => !matches[id]).length;
  const missing = (part: 'notes' | 'sessions'): number =>
    Object.keys(theirs.state[part]).filter((id) => !idHere(state, state[part], id)).length;
  const counted = (n: number, words: (n: number) => string): string[] => (n > 0 ? [words(n)] : []);
  const onList = new Set(game.rules.list?.(state).map(({ id }) => id));
  const entries = game.rules.list?.(theirs.state).filter(({ id, crossed }) => !crossed && !onList.has(id)) ?? [];
  const coming = [
    ...counted(unmatched(seats), (n) => t('{n, plural, one {# new person} other {# new people}}', { n })),
    ...counted(unmatched(guests), (n) => t('{n, plural, one {# character} other {# characters}}', { n })),
    ...counted(entries.length, (n) => t('{n, plural, one {# List entry} other {# List entries}}', { n })),
    ...counted(missing('notes'), (n) => t('{n, plural, one {# note} other {# notes}}', { n })),
    ...counted(missing('sessions'), (n) => t('{n, plural, one {# session} other {# sessions}} of chronicle', { n })),
  ];

  const bring = (): unknown => {
    const events = table.bringIn(other, matches);
    if (isRefusal(events)) return toast(format(events.reason));
    toast(t('“{name}” is brought in.', { name: tableName(theirs.state.name) }), {
      label: t('Undo'),
      run: () => undo(events[0]?.id ?? ''),
    });
    return open('table', 'replace');
  };
  const dock = (
    <Button look="primary" onClick={bring}>
      {t('Bring it in')}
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
    <Screen title={tableName(theirs.state.name)} back dock={dock}>
      <Panel title={t('What would come')}>
        <p>
          {coming.length > 0
            ? `${listed(coming)}.`
            : t('{n, plural, one {# change} other {# changes}} to what is here already.', {
                n: newsOf(ours, theirs).length,
              })}
        </p>
        <p class="soft">
          {t(
            'Both pasts are woven together in the order that things happened. This table’s options hold, a session still running over there stays there, and everyone at this table can read all that comes. It can be undone.',
          )}
        </p>
      </Panel>
      {seats.length > 0 && (
        <Panel title={t('Is anyone at both tables?')}>
          <Rows>{seats.map((their) => sameAs(their, ourSeats))}</Rows>
        </Panel>
      )}
      {doubtful.length > 0 && (
        <Panel title={t('Is any character at both?')}>
          <Rows>{doubtful.map((guest) => sameAs(guest, twinsOf(guest)))}</Rows>
        </Panel>
      )}
    </Screen>
  );
}
