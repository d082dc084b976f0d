import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { stored } from '../../log/message.ts';
import type { TraitText } from '../character/record.ts';
import { stageAt } from '../sessions.ts';
import type { TableState } from '../state.ts';

/** Those that a character's page keeps. */
export const PAGE_KINDS = [
  'accepted',
  'refused',
  'auction',
  'sacrificed',
  'spared',
  'trait',
  'mark',
  'epilogue',
] as const;

/** One thing that happened in the story: who, by id, and the table's own words. See story.ts for reading them. */
export interface MomentRecord {
  /** Its event, conflict or auction. It also stands for its words when a link in them is dismissed. */
  id: Id;
  time: number;
  kind: (typeof PAGE_KINDS)[number] | 'situation' | 'scene' | 'line' | 'twist' | 'reveal' | 'conflict' | 'fact' | 'out';
  /** Winners first. An answer has who suggested, and then who answered. A scene has all who came into it. */
  who: Id[];
  words: string;
  /** The conflict or auction that it came of. */
  of?: Id;
  /** How many of `who` won: 0 in a stalemate, and none while it is open. */
  winners?: number;
  /** How many of the next lost. Any after them were on a winner's side. */
  losers?: number;
  /** The side of each of `who` in a conflict. In an auction, each bids alone. */
  sides?: number[];
  /** What it was won by, in successes or doublings. */
  margin?: number;
  /** What each of `who` bid, in doublings. */
  bids?: number[];
  /** What each of `who` attempted in an auction. */
  attempts?: string[];
  /** The traits that won an auction. */
  means?: string[];
  /** What a refusal cost. */
  harm?: number;
  /** A trait before and after. */
  change?: [TraitText | null, TraitText];
  /** The note that has the whole of what was revealed. */
  page?: Id;
  /** The rest of a twist's oracle entry. */
  card?: { table: string; source: string; row: number; characters: string[]; problem?: string };
}

/** An oracle's entry. */
export type DrawnCard = NonNullable<MomentRecord['card']> & { text: string };

/** For events. `stage` is a session, or the table itself for play outside any. */
export function addMoment(
  state: TableState,
  event: TableEvent,
  moment: Pick<MomentRecord, 'kind'> & Partial<MomentRecord>,
  stage: Id = stageAt(state, event),
): void {
  state.moments[stage] ??= [];
  state.moments[stage].push({ id: event.id, time: event.time, who: [], words: '', ...moment });
}

/** For events, before they change the trait. */
export function noteChange(
  state: TableState,
  event: TableEvent,
  character: Id,
  was: TraitText | undefined,
  now: TraitText,
): void {
  addMoment(state, event, {
    kind: 'trait',
    who: [character],
    change: [was ? JSON.parse(JSON.stringify(was)) : null, now],
  });
}

/** Told between the mechanics. */
export const isTold = ({ kind }: Pick<MomentRecord, 'kind'>): boolean =>
  kind === 'scene' || kind === 'line' || kind === 'twist' || kind === 'reveal';

export const isContest = ({ kind }: Pick<MomentRecord, 'kind'>): boolean => kind === 'conflict' || kind === 'auction';

export const toldOn = (state: TableState, stage: Id): MomentRecord[] => state.moments[stage]?.filter(isTold) ?? [];

export const scenesOn = (state: TableState, stage: Id): MomentRecord[] =>
  toldOn(state, stage).filter(({ kind }) => kind === 'scene');

/** The consequence that is recorded when nobody types one. */
export const WOUNDED: string = stored('Wounded');
