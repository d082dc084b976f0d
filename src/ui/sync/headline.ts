import { isInReach, type Person, type SyncStatus } from '../../app/table/people.ts';
import type { Saving } from '../../app/table/runtime.ts';
import { count, listed } from '../../table/words.ts';
import { t } from '../../words/t.ts';

export interface Headline {
  text: string;
  tone: 'good' | 'plain' | 'warn' | 'danger';
}

/** Names that fit the header's chip. */
const SHORT_LETTERS = 18;
/** Someone silent for this long has put their phone away, or gone home. The sheet still says what they lack. */
const WAIT_MS = 15 * 60_000;

/** For the middle of a sentence. */
export const namesOf = (people: readonly Person[]): string =>
  listed(people.map(({ name, isNamed }) => (isNamed ? name : name.toLowerCase())));

function group(people: readonly Person[], isShort: boolean): string {
  const names =
    people.length === 1 ? (people[0]?.name ?? '') : namesOf(people.toSorted((a, b) => +b.isNamed - +a.isNamed));
  return isShort && names.length > SHORT_LETTERS ? count(people.length, 'other phone') : names;
}

const verb = (people: readonly Person[], one: string, many: string): string => (people.length === 1 ? one : many);

/** The one truest thing to say about where this table's changes are, the most worrying first. */
export function headline(
  saving: Saving,
  status: SyncStatus | null,
  people: Person[],
  isShort: boolean,
  now = 0,
): Headline {
  if (saving === 'saving') return { text: t('Saving…'), tone: 'plain' };
  if (saving !== 'saved') return { text: t('Not saved on this phone'), tone: 'danger' };
  if (!status) return { text: t('Saved on this phone'), tone: 'plain' };
  if (status.phones.length === 0 && people.length === 0) return { text: t('Saved on this phone only'), tone: 'plain' };

  const expected = people.filter(
    ({ isExpected, phone }) => isExpected && phone && (isInReach(phone) || now - phone.heardAt < WAIT_MS),
  );
  const toneFor = (some: Person[]): Headline['tone'] => (some.some(({ phone }) => isInReach(phone)) ? 'plain' : 'warn');
  if (status.phones.length === 0) return { text: t('No word from other phones yet'), tone: 'warn' };
  if (status.phones.some(({ hasNewKey }) => hasNewKey))
    return { text: t('This phone needs the new invite'), tone: 'warn' };
  if (status.onlyHere > 0)
    return { text: `${count(status.onlyHere, 'change')} only on this phone`, tone: toneFor(expected) };
  if (status.isBehind) return { text: t('This phone is missing changes'), tone: 'warn' };

  const lacking = expected.filter(({ phone }) => phone?.lacks !== 0);
  if (lacking.length > 0) {
    const isCertain = lacking.every(({ phone }) => phone?.isSure && isInReach(phone));
    const are = isCertain ? verb(lacking, 'is', 'are') : 'may be';
    return { text: `${group(lacking, isShort)} ${are} behind`, tone: toneFor(lacking) };
  }
  const complete = expected.length > 0 ? expected : people.filter(({ phone }) => phone?.lacks === 0);
  if (complete.length === 0) return { text: t('Saved here and on other phones'), tone: 'good' };
  return { text: `${group(complete, isShort)} ${verb(complete, 'has', 'have')} everything`, tone: 'good' };
}
