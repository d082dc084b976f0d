import { useEffect, useState } from 'preact/hooks';
import { tables } from '../../app/tables.ts';
import type { Id } from '../../log/ids.ts';
import type { TableState } from '../../table/state.ts';
import type { Person } from '../../table/world/lore.ts';
import { loadGame } from '../games.ts';

export interface HeldTable {
  id: Id;
  state: TableState;
  /** The characters of this phone's seat there. */
  mine: Person[];
}

/** The tables on this phone, as each is read. One that cannot be read is left out. */
export function useHeldTables(game?: string): HeldTable[] {
  const [held, setHeld] = useState<HeldTable[]>([]);
  const read = async (id: Id, device: Id): Promise<void> => {
    const state = await (await tables.peek(id))?.state();
    const lore = state && (await (await loadGame(state.game))?.lore());
    if (!state || !lore) return;
    const mine = lore.people(state).filter(({ seat }) => seat === state.phones[device]);
    setHeld((before) => [...before, { id, state, mine }]);
  };
  const load = async (): Promise<void> => {
    for (const record of await tables.list()) {
      if (!game || record.game === game) await read(record.id, record.device).catch(console.error);
    }
  };
  useEffect(() => void load().catch(console.error), []);
  return held;
}
