import { useState } from 'preact/hooks';
import { openSessions } from '../../table/sessions.ts';
import { useTable } from '../context/use-table.ts';
import { recall, remember } from '../kit/remembered.ts';

/** While several sessions run and this seat has yet to say which it is in: the way to answer "neither". */
export function useLatecomer(): (() => void) | null {
  const { table, state, seat, session } = useTable();
  const key = `in no session ${table.id}`;
  const [declined, setDeclined] = useState(() => recall(key, ''));
  const running = openSessions(state).map(({ id }) => id);
  const question = [seat, ...running].join();
  if (!seat || session || running.length === 0 || declined === question) return null;
  return () => {
    remember(key, question);
    setDeclined(question);
  };
}
