import { useEffect, useState } from 'preact/hooks';
import { tables } from '../../app/tables.ts';
import type { Id } from '../../log/ids.ts';
import type { Character } from '../../table/character/record.ts';
import type { GameRules } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { hasPage } from '../../table/world/pages.ts';
import { gameScreens } from '../games.ts';

export interface HeldTable {
  id: Id;
  state: TableState;
  rules: GameRules;
  /** The characters of this phone's seat there. */
  mine: Character[];
}

/** The tables on this phone, as each is read. One that cannot be read is left out. */
export function useHeldTables(game?: string): HeldTable[] {
  const [held, setHeld] = useState<HeldTable[]>([]);
  const read = async (id: Id, device: Id): Promise<void> => {
    const state = await (await tables.peek(id))?.state();
    const game = state && (await gameScreens.get(state.game)?.get());
    if (!state || !game) return;
    const mine = Object.values(state.characters).filter(
      (sheet) => hasPage(sheet) && sheet.seat === state.phones[device],
    );
    setHeld((before) => [...before, { id, state, rules: game.rules, mine }]);
  };
  const load = async (): Promise<void> => {
    for (const record of await tables.list()) {
      if (!game || record.game === game) await read(record.id, record.device).catch(console.error);
    }
  };
  useEffect(() => void load().catch(console.error), []);
  return held;
}
