import * as v from 'valibot';
import { nextTime, type TableEvent } from './event.ts';
import { LIMITS } from './fields.ts';
import type { Id } from './ids.ts';
import type { NewEvent } from './kind.ts';
import type { History } from './log.ts';
import { decoded, type Message, say } from './message.ts';
import type { Tip } from './preview.ts';
import type { LogState } from './state.ts';

export interface Refusal {
  readonly refused: string;
  /** For people: the cause, and the way on. */
  readonly reason: Message;
}

export const refuse = (refused: string, reason: Message): Refusal => ({ refused, reason });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;

/** The phone that acts: who holds it, and its clock, ids and dice. */
export interface Actor {
  readonly seat: Id | null;
  readonly device: Id;
  now(): number;
  newId(): Id;
  /** From 1 to `sides`. */
  roll(sides: number): number;
}

/** Checks something against the state, which it never changes, and gives a refusal or the events to record. */
export type Action<State> = (state: State, actor: Actor, history: History<State>) => Refusal | NewEvent[];

/** Several actions as one, undone as one. Each sees the state from before any of them. */
export const together =
  <State>(...actions: Action<State>[]): Action<State> =>
  (...given) => {
    const verdicts = actions.map((action) => action(...given));
    return verdicts.find(isRefusal) ?? (verdicts as NewEvent[][]).flat();
  };

/** How many more events the table may take. */
export const roomIn = ({ events }: History): number => LIMITS.events - events.length;

/** The one way into the log. Nothing passes that another phone could not read back. */
export function pass<State extends LogState>(
  log: History<State> & Tip<State>,
  actor: Actor,
  action: Action<State>,
): Refusal | TableEvent[] {
  const drafts = action(log.state, actor, log);
  if (isRefusal(drafts)) return drafts;
  const needsRoom = drafts.some(({ type }) => !log.kinds.get(type)?.evenWhenFull);
  if (needsRoom && drafts.length > LIMITS.events - log.size) {
    return refuse('full', say('table.full', { limit: LIMITS.events }));
  }
  const { seat, device } = actor;
  const wall = Math.floor(actor.now());
  const events: TableEvent[] = [];
  for (const { type, body, id = actor.newId(), after = 0 } of drafts) {
    const kind = log.kinds.get(type);
    if (!kind) throw new Error(`This game has no "${type}" event.`);
    const checked = v.safeParse(kind.schema, body);
    if (!checked.success) return refuse('invalid', decoded(checked.issues[0].message) ?? say('field.invalid'));
    const time = nextTime(Math.max(events.at(-1)?.time ?? log.time, after), wall + log.state.lead);
    const first = events[0]?.id ?? id;
    events.push({
      id,
      table: log.table,
      ...(kind.anonymous
        ? { device: id, seat: null, wall: time }
        : { device, seat: kind.unsigned ? null : seat, wall }),
      time,
      action: first,
      makes: id,
      type,
      body: checked.output,
    });
  }
  return events;
}
