import type * as v from 'valibot';
import type { TableEvent } from './event.ts';
import type { Id } from './ids.ts';
import type { History } from './log.ts';
import type { Message } from './message.ts';

interface Definition<State, Body> {
  readonly type: string;
  /** For "Undid …": "a claim". */
  readonly label: Message;
  /** Ids stand as values, never as keys, so that undo and merges find them. Those under `saw` are no dependency. */
  readonly schema: v.GenericSchema<unknown, Body>;
  /** Written as a change in place. Checks no rule, and copies whatever it keeps of the body and later changes. */
  apply(state: State, body: NoInfer<Body>, event: TableEvent): void;
  /**
   * Whether the game's rule allows it, in the state just before it. The fold never asks: an undo does, to learn what
   * rests on what. A changed option never reaches back, so options are no part of the answer.
   */
  holds?(state: State, body: NoInfer<Body>, event: TableEvent): boolean;
  /** What it is part of (a conflict, a sheet). Undo takes dependants along inside a scope, and is refused across. */
  scope?(body: NoInfer<Body>): Id;
  /** Equal for two events that say the same thing, done on two phones. They are undone together. */
  effect?(body: NoInfer<Body>): string;
  /** The event whose line it continues in the history, as a die does its claim's. Its telling sums up the run so far. */
  continues?(body: NoInfer<Body>): Id;
  /** Whether a later event goes with this one when it is undone, although it does not name it. */
  takes?(body: NoInfer<Body>, later: TableEvent): boolean;
  /** Why it cannot be undone now, although no later event is in the way. */
  mustStay?(body: NoInfer<Body>, history: History<never>): Message | undefined;
  /** Ids from another table that it lets in. Whatever names one of them rests on it. */
  introduces?(body: NoInfer<Body>): readonly Id[];
  /** For a kind that a merge brings with it: its body, or null if that merge needs none. */
  afterMerge?(state: State, into: Id): NoInfer<Body> | null;
  /** Goes along with whatever it rests on, from any scope. */
  readonly follows?: true;
  /** Ignored when it comes from a table that was brought in, as options are. */
  readonly homeOnly?: true;
  /** Begun along the way, for everyone. Once other steps name it, it outlives the undo of the step that it began. */
  readonly shared?: true;
  /** Recorded with no seat, and shown with no name. */
  readonly unsigned?: true;
  /** Book-keeping, which undo passes over. */
  readonly permanent?: true | ((body: never) => boolean);
  /** More than unsigned: it names no phone either, and does not show how the phone's clock is set. */
  readonly anonymous?: true;
  /** Let into a full table, so that people can still come, go, take things back and finish. */
  readonly evenWhenFull?: true;
}

/** An event that has yet to pass the gate. It needs an id only if the same action refers to it. */
export interface NewEvent {
  readonly type: string;
  readonly body: unknown;
  readonly id?: Id;
  /** A logical time that it must follow, from a table whose events this one has not seen. */
  readonly after?: number;
}

/** Makes and recognises events of one type. It stands alone where each game supplies the rest of the kind. */
export interface EventType<Body = unknown> {
  readonly type: string;
  create(body: Body, id?: Id): NewEvent;
  is(event: TableEvent): event is TableEvent<Body>;
}

export const eventType = <Body>(type: string): EventType<Body> => ({
  type,
  create: (body, id) => ({ type, body, id }),
  is: (event): event is TableEvent<Body> => event.type === type,
});

export interface Kind<State = never, Body = unknown> extends Definition<State, Body>, EventType<Body> {}

export type BodyOf<K extends { schema: v.GenericSchema }> = v.InferOutput<K['schema']>;

export function defineKind<State, Body>(definition: Definition<State, Body>): Kind<State, Body> {
  return { ...definition, ...eventType<Body>(definition.type) };
}

export const isPermanent = (kind: Kind | undefined, { body }: TableEvent): boolean =>
  typeof kind?.permanent === 'function' ? kind.permanent(body as never) : kind?.permanent === true;

/** Reads an event that only earlier releases wrote as one of today's kinds. The stored row is never changed. */
export interface Upgrade {
  readonly type: string;
  readonly schema: v.GenericSchema;
  upgrade(body: never, event: TableEvent): NewEvent;
}

export const defineUpgrade = <Body>(
  type: string,
  schema: v.GenericSchema<unknown, Body>,
  upgrade: (body: Body, event: TableEvent) => NewEvent,
): Upgrade => ({ type, schema, upgrade });

/** A game's kinds of event, and the state before any of them. The state is plain JSON, with no object in it twice. */
export interface Ruleset<State> {
  initial(): State;
  readonly kinds: readonly Kind<State>[];
  readonly upgrades?: readonly Upgrade[];
}

export class CauseGone extends Error {}

/** For `apply`, before it changes anything: what the event rests on may have been undone on another phone. */
export function need<T>(cause: T | null | undefined): T {
  if (cause === undefined || cause === null) throw new CauseGone();
  return cause;
}
