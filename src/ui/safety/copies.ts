import { isInReach, type Person, type SyncStatus } from '../../app/runtime/people.ts';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import { locale, t } from '../../words/t.ts';
import { namesOf } from '../sync/headline.ts';

export interface Copies {
  title: string;
  text: string;
  /** Some other phone is known to have every change. */
  isSafe: boolean;
}

const dayOf = (time: number): string => new Date(time).toLocaleDateString(locale());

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
    const text = t(
      'No other phone is known to have {n, plural, one {# change} other {# changes}} of this table. Sync first, or save a backup.',
      { n: onlyHere },
    );
    return { title: t('This is the last known copy of some changes'), text, isSafe: false };
  }
  const whole = people.filter(({ phone }) => phone && phone.lacks <= farewells);
  const here = whole.filter(({ phone }) => isInReach(phone));
  if (here.length > 0) {
    const text = t('An invite from {names} brings it back, with every change.', { names: namesOf(here) });
    return { title: t('Other phones have this table'), text, isSafe: true };
  }
  const names = whole.map((person) => `${namesOf([person])} (${dayOf(person.phone?.heardAt ?? 0)})`);
  const had =
    names.length > 0
      ? t('When last heard from, {names} had everything.', { names })
      : t('When last heard from, other phones between them had everything.');
  const text = `${had} ${t('None can confirm that now, and any may have left or lost it since. A backup makes sure.')}`;
  return { title: t('Other phones had this table'), text, isSafe: true };
}

export function lastBackupOf(events: number, { backedUp }: TableRecord): string {
  if (!backedUp) return t('This phone knows of no backup of it.');
  const day = dayOf(backedUp.at);
  if (!backedUp.isConfirmed)
    return t('A backup was made on {day}, but whether its file was kept is not known.', { day });
  const n = events - backedUp.events;
  return n > 0
    ? t('The backup of {day} lacks {n, plural, one {# change} other {# changes}}.', { day, n })
    : t('If you still have the backup of {day}, it has all of it.', { day });
}
