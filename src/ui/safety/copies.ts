import type { Person, SyncStatus } from '../../app/table/people.ts';
import type { TableRecord } from '../../app/table/runtime.ts';
import { count, listed } from '../../table/words.ts';

export interface Copies {
  title: string;
  text: string;
  /** Some other phone is known to have every change. */
  isSafe: boolean;
}

const dayOf = (time: number): string => new Date(time).toLocaleDateString();

/** What would be lost with this phone's copy of a table of so many events. */
export function copiesOf(events: number, status: SyncStatus | null, people: readonly Person[]): Copies {
  const onlyHere = status?.onlyHere ?? events;
  if (events === 0)
    return { title: 'Nothing of it has arrived', text: 'Nothing is lost by removing it.', isSafe: true };
  if (onlyHere >= events) {
    const text = 'No other phone is known to have this table. Without a backup, it is gone for good.';
    return { title: 'This is the last known copy', text, isSafe: false };
  }
  if (onlyHere > 0) {
    const text = `No other phone is known to have ${count(onlyHere, 'change')} of this table. Sync first, or save a backup.`;
    return { title: 'This is the last known copy of some changes', text, isSafe: false };
  }
  const whole = people.flatMap(({ name, phone }) => (phone?.lacks === 0 ? `${name} (${dayOf(phone.heardAt)})` : []));
  const who = whole.length > 0 ? listed(whole) : 'other phones between them';
  const text = `When last heard from, ${who} had everything. An invite from any of them brings it back.`;
  return { title: 'Other phones have this table', text, isSafe: true };
}

export function lastBackupOf(events: number, { backedUp }: TableRecord): string {
  if (!backedUp) return 'This phone has made no backup of it.';
  const since = events - backedUp.events;
  return `The backup of ${dayOf(backedUp.at)} ${since > 0 ? `lacks ${count(since, 'change')}` : 'has all of it'}.`;
}
