import type { Id } from '../../log/ids.ts';

export const LIMITS_ON_TOPICS = ['out', 'offstage'] as const;

export interface Topic {
  text: string;
  /** Left out of the story altogether, or allowed to happen but not described. */
  limit: (typeof LIMITS_ON_TOPICS)[number];
}

/** What looks after the people, and not the game. */
export interface Care {
  /** Those that nobody has resumed, each with its session if it had one. */
  pauses: Record<Id, Id | null>;
  topics: Record<Id, Topic>;
  /** By seat. A character's are in its record. */
  pronouns: Record<Id, string>;
  /** By session: when it should be over, in milliseconds since 1970. */
  endTimes: Record<Id, number>;
}

export const emptyCare = (): Care => ({ pauses: {}, topics: {}, pronouns: {}, endTimes: {} });
