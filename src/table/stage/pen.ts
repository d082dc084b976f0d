import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { TraitText } from '../character/record.ts';
import type { TableState } from '../state.ts';

type Given<State> = Parameters<Action<State>>;
type Verdict = ReturnType<Action<unknown>>;

/** How a game reads what its GM writes in one line. */
export interface Pen<State extends TableState = TableState> {
  readSheet(state: State, line: string): { name: string; named: boolean; aim: string; traits: TraitText[] };
  readTraits(state: State, text: string): TraitText[];
  /** One of the GM's. Its first event makes the character. */
  character(line: string, ...given: Given<State>): Verdict;
  trait(character: Id, text: string, ...given: Given<State>): Verdict;
  /** For a game whose sheets have a place for one. */
  aim?(character: Id, text: string, ...given: Given<State>): Verdict;
}
