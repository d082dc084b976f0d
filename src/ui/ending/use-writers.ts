import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { leads } from '../../table/guide.ts';
import type { Session } from '../../table/state.ts';
import { useTable } from '../context/use-table.ts';

/** Whom this phone writes for: its own seat, those with no phone if it runs the game, and anyone that it asks to. */
export function useWriters(session: Session): [seats: Id[], add: (seat: Id) => void] {
  const { state, seat } = useTable();
  const [added, setAdded] = useState<Id[]>([]);
  const withPhone = Object.values(state.phones);
  const phoneless = leads(state, session, seat) ? session.present.filter((other) => !withPhone.includes(other)) : [];
  return [[...new Set([seat ?? '', ...phoneless, ...added])], (other) => setAdded([...added, other])];
}
