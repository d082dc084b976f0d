import { useEffect, useState } from 'preact/hooks';
import { tables } from '../../../app/tables.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';

export interface HeldTable {
  id: Id;
  state: FantasyState;
  seat: Id | undefined;
}

/** The Persistent Fantasy tables on this phone, as each is read. One that cannot be read is left out. */
export function useFantasyTables(): HeldTable[] {
  const [held, setHeld] = useState<HeldTable[]>([]);
  const load = async (): Promise<void> => {
    for (const { id, device } of (await tables.list()).filter(({ game }) => game === 'fantasy')) {
      const state = (await tables
        .peek(id)
        .then((table) => table?.state())
        .catch(console.error)) as FantasyState | null;
      if (state) setHeld((before) => [...before, { id, state, seat: state.phones[device] }]);
    }
  };
  useEffect(() => void load().catch(console.error), []);
  return held;
}
