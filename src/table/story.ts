import type { TableEvent } from './event.ts';
import type { Kind } from './kind.ts';

/** Puts one kind of event into a plain sentence, given the state just after it. */
export interface Telling<State> {
  readonly type: string;
  tell(body: never, state: State, event: TableEvent): string | null;
  /** Too small for the chronicle: only the history shows it. */
  readonly minor: boolean;
}

type Tell<State, Body> = (body: Body, state: State, event: TableEvent) => string | null;

export const telling = <State, Body>(kind: Kind<never, Body>, tell: Tell<State, Body>): Telling<State> => ({
  type: kind.type,
  tell,
  minor: false,
});

export const minorTelling = <State, Body>(kind: Kind<never, Body>, tell: Tell<State, Body>): Telling<State> => ({
  ...telling(kind, tell),
  minor: true,
});
