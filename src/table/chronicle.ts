import type { TableEvent } from '../log/event.ts';
import type { Id } from '../log/ids.ts';
import type { Log } from '../log/log.ts';
import type { Teller } from '../log/telling.ts';
import { SessionEnded, SessionStarted } from './sessions.ts';
import type { TableState } from './state.ts';

/** One event in a sentence. */
export interface ChronicleLine {
  event: TableEvent;
  /** Null when the event has nothing to say: a duplicate, or one whose cause is gone. */
  text: string | null;
  minor: boolean;
  session: Id | null;
}

/** Every standing event in order, with the session that it happened in. A generator, so that a screen can pause it. */
export function* narrate<State extends TableState>(log: Log<State>, tell: Teller<State>): Generator<ChronicleLine> {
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
