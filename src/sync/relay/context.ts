import type { Id } from '../../log/ids.ts';
import type { TableKey } from '../invite.ts';
import type { Platform } from '../platform.ts';
import type { Reporter } from '../reporter.ts';
import type { Roster } from '../roster.ts';
import type { Audience } from './audience.ts';
import type { LetterPlanner } from './letter-planner.ts';
import type { Mailbox } from './mailbox.ts';
import type { Author } from './nostr.ts';
import type { Presence } from './presence.ts';

/** What everything that posts to the relays works from. */
export interface RelayContext {
  platform: Platform;
  table: TableKey;
  device: Id;
  author: Author;
  reporter: Reporter;
  roster: Roster;
  mailboxes: readonly Mailbox[];
  presence: Presence;
  audience: Audience;
  planner: LetterPlanner;
}

/** Up to that many milliseconds, so that phones which see the same need do not all answer it. */
export const jitter = ({ random }: Platform, most: number): number => Math.round(((random(1)[0] ?? 0) * most) / 255);
