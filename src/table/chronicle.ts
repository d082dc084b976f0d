import type { TableEvent } from './event.ts';
import type { Id } from './ids.ts';
import type { Log } from './log.ts';
import { SessionEnded, SessionStarted } from './sessions.ts';
import type { TableState } from './state.ts';
import type { Telling } from './story.ts';

/** One event in a sentence. */
export interface Line {
  event: TableEvent;
  /** Null when the event has nothing to say: a duplicate, or one whose cause is gone. */
  text: string | null;
  minor: boolean;
  session: Id | null;
}

export type Teller<State> = (event: TableEvent, state: State) => Pick<Line, 'text' | 'minor'>;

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

/** Every standing event in order, with the session that it happened in. A generator, so that a screen can pause it. */
export function* narrate<State extends TableState>(log: Log<State>, tell: Teller<State>): Generator<Line> {
  /** The running sessions, and the table that each is played at. */
  const running = new Map<Id, Id>();
  const begunIn = new Map<Id, Id>();

  const sessionOf = (event: TableEvent, state: State): Id | null => {
    const { session } = event.body as { session?: unknown };
    if (typeof session === 'string' && state.sessions[session]) return session;
    const ofScope = begunIn.get(log.kinds.get(event.type)?.scope?.(event.body) ?? '');
    if (ofScope && running.has(ofScope)) return ofScope;
    const here = [...running.keys()].filter((id) => running.get(id) === event.table);
    return here.findLast((id) => state.sessions[id]?.present.includes(event.seat ?? '')) ?? here.at(-1) ?? null;
  };

  for (const [event, state] of log.replay()) {
    if (SessionStarted.is(event)) running.set(event.makes, event.table);
    const session = SessionStarted.is(event) ? event.makes : sessionOf(event, state);
    if (session) begunIn.set(event.makes, session);
    if (SessionEnded.is(event)) running.delete(event.body.session);
    yield { event, session, ...tell(event, state) };
  }
}

export interface Chapter {
  /** The id of its first event. */
  id: Id;
  title: string;
  session: Id | null;
  /** By the clock of the phone that began it. */
  began: number;
  lines: { id: Id; text: string }[];
}
