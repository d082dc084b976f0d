import type { Id } from '../../log/ids.ts';

/** A table that this one, as the world, has sent out. */
export interface Sent {
  table: Id;
  name: string;
  slot: number;
  /** The characters that it was dealt. */
  hand: Id[];
  /** Its first events that only copy the world's pages and oracles. They never come home. */
  copies: Id[];
  /** How far the world's time was ahead of its clock at the sending. */
  lead: number;
  home: boolean;
  givenUp: boolean;
}

/** The world that sent this table out. */
export interface Origin {
  world: string;
  slot: number;
  /** The tables of the slot before. Their stories and facts are read from the pages that this one carries. */
  earlier: { name: string; sessions: Id[]; facts: Id[] }[];
}

export interface ConventionState {
  sent: Record<Id, Sent>;
  origin: Origin | null;
  /** The device that sent this table out. */
  organiser: Id | null;
  /** Who has said that they run this table. */
  runner: Id | null;
  /** Off the hall display, as it is until whoever runs it says yes. */
  hidden: boolean;
}

export const noConvention = (): ConventionState => ({
  sent: {},
  origin: null,
  organiser: null,
  runner: null,
  hidden: true,
});
