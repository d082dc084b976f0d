import { isInReach, type Person, type SyncStatus } from '../../app/table/people.ts';
import type { TableRecord } from '../../app/table/runtime.ts';
import { count, listed } from '../../table/words.ts';
import { t } from '../../words/t.ts';
import { namesOf } from '../sync/headline.ts';

export interface Copies {
  title: string;
  text: string;
  /** Some other phone is known to have every change. */
  isSafe: boolean;
}

const dayOf = (time: number): string => new Date(time).toLocaleDateString();

/** What would be lost with this phone's copy of a table of so many events. Nobody would miss its `farewells`. */
export function copiesOf(events: number, status: SyncStatus | null, people: readonly Person[], farewells = 0): Copies {
  const onlyHere = (status?.onlyHere ?? events) - farewells;
  if (events === 0)
    return { title: t('Nothing of it has arrived'), text: t('Nothing is lost by removing it.'), isSafe: true };
  if (onlyHere >= events - farewells) {
    const text = t('No other phone is known to have this table. Without a backup, it is gone for good.');
    return { title: t('This is the last known copy'), text, isSafe: false };
  }
  if (onlyHere > 0) {
    const text = `No other phone is known to have ${count(onlyHere, 'change')} of this table. Sync first, or save a backup.`;
    return { title: t('This is the last known copy of some changes'), text, isSafe: false };
  }
  const whole = people.filter(({ phone }) => phone && phone.lacks <= farewells);
  const here = whole.filter(({ phone }) => isInReach(phone));
  if (here.length > 0) {
    const text = `An invite from ${namesOf(here)} brings it back, with everything.`;
    return { title: t('Other phones have this table'), text, isSafe: true };
  }
  const who = listed(whole.map((person) => `${namesOf([person])} (${dayOf(person.phone?.heardAt ?? 0)})`));
  const text = `When last heard from, ${who || 'other phones between them'} had everything. None can confirm that now, and any may have left or lost it since. A backup makes sure.`;
  return { title: t('Other phones had this table'), text, isSafe: true };
}

export function lastBackupOf(events: number, { backedUp }: TableRecord): string {
  if (!backedUp) return t('This phone knows of no backup of it.');
  if (!backedUp.isKnown)
    return `A backup was made on ${dayOf(backedUp.at)}, but whether its file was kept is not known.`;
  const since = events - backedUp.events;
  return `The backup of ${dayOf(backedUp.at)} ${since > 0 ? `lacks ${count(since, 'change')}` : 'has all of it'}.`;
}
