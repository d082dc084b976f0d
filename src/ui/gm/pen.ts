import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { TableState } from '../../table/state.ts';

/** How a game reads what its GM writes in one line. */
export interface Pen<State extends TableState = TableState> {
  examples: { character: string; trait: string };
  /** As it would be saved, for showing while it is typed. */
  read(kind: 'character' | 'trait', text: string): string[];
  /** Its first event makes the character. */
  character(line: string): Action<State>;
  trait(character: Id, text: string): Action<State>;
  aim(character: Id, text: string): Action<State>;
}
