import type { TableEvent } from './event.ts';
import type { EventType } from './kind.ts';

/** Puts one kind of event into a plain sentence, given the state just after it. */
export interface Telling<State> {
  readonly type: string;
  tell(body: never, state: State, event: TableEvent): string | null;
  /** Too small for the chronicle: only the history shows it. */
  readonly minor: boolean;
}

type Tell<State, Body> = (body: Body, state: State, event: TableEvent) => string | null;

export const telling = <State, Body>(kind: EventType<Body>, tell: Tell<State, Body>): Telling<State> => ({
  type: kind.type,
  tell,
  minor: false,
});

export const minorTelling = <State, Body>(kind: EventType<Body>, tell: Tell<State, Body>): Telling<State> => ({
  ...telling(kind, tell),
  minor: true,
});

/** The text is null when the event has nothing to say: a duplicate, or one whose cause is gone. */
export type Teller<State> = (event: TableEvent, state: State) => { text: string | null; minor: boolean };

/** Of two tellings for one kind, the later wins unless it says nothing, so a minor one can stand behind it. */
export function tellerOf<State>(story: readonly Telling<State>[]): Teller<State> {
  const tellings = new Map(story.map(({ type }) => [type, story.filter((telling) => telling.type === type).reverse()]));
  return (event, state) => {
    try {
      for (const { tell, minor } of tellings.get(event.type) ?? []) {
        const text = tell(event.body as never, state, event);
        if (text !== null) return { text, minor };
      }
    } catch {
      // What it would name was undone on another phone. The fold has raised a notice about that.
    }
    return { text: null, minor: true };
  };
}
