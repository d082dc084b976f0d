import { isInReach, type Person, type SyncStatus } from '../../app/runtime/people.ts';
import type { Saving } from '../../app/runtime/runtime.ts';
import { listed, t } from '../../words/t.ts';

export interface Headline {
  text: string;
  tone: 'good' | 'plain' | 'warn' | 'danger';
}

/** Names that fit the header's chip. */
const SHORT_LETTERS = 18;
/** Someone silent for this long has put their phone away, or gone home. The sheet still says what they lack. */
const WAIT_MS = 15 * 60_000;

/** To stand alone, or to start a sentence. */
export const nameOf = ({ name, seat, isOrganiser }: Person): string =>
  name ?? (seat ? t('Your other phone') : isOrganiser ? t('The organiser') : t('A new phone'));

/** For the middle of a sentence. */
export const namesOf = (people: readonly Person[]): string =>
  listed(
    people.map(
      ({ name, seat, isOrganiser }) =>
        name ?? (seat ? t('your other phone') : isOrganiser ? t('the organiser') : t('a new phone')),
    ),
  );

/** The subject of a headline, and how many it stands for. */
function group(people: readonly Person[], isShort: boolean): { names: string; n: number } {
  const [first, ...rest] = people.toSorted((a, b) => +(a.name === null) - +(b.name === null));
  const names = listed([first ? nameOf(first) : '', ...rest.map((person) => namesOf([person]))]);
  const n = people.length;
  const isLong = isShort && names.length > SHORT_LETTERS;
  return { names: isLong ? t('{n, plural, one {# other phone} other {# other phones}}', { n }) : names, n };
}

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
  if (status.isKeyOld) return { text: t('This phone needs the new invite'), tone: 'warn' };
  if (status.phones.length === 0 && people.length === 0) return { text: t('Saved on this phone only'), tone: 'plain' };

  const expected = people.filter(
    ({ isExpected, phone }) => isExpected && phone && (isInReach(phone) || now - phone.heardAt < WAIT_MS),
  );
  const toneFor = (some: Person[]): Headline['tone'] => (some.some(({ phone }) => isInReach(phone)) ? 'plain' : 'warn');
  if (status.phones.length === 0) return { text: t('No word from other phones yet'), tone: 'warn' };
  if (status.onlyHere > 0)
    return {
      text: t('{n, plural, one {# change} other {# changes}} only on this phone', { n: status.onlyHere }),
      tone: toneFor(expected),
    };
  if (status.isBehind) return { text: t('This phone is missing changes'), tone: 'warn' };

  const lacking = expected.filter(({ phone }) => phone?.lacks !== 0);
  if (lacking.length > 0) {
    const isCertain = lacking.every(({ phone }) => phone?.isSure && isInReach(phone));
    const { names, n } = group(lacking, isShort);
    const text = isCertain
      ? t('{n, plural, one {{names} is behind} other {{names} are behind}}', { names, n })
      : t('{names} may be behind', { names });
    return { text, tone: toneFor(lacking) };
  }
  const complete = expected.length > 0 ? expected : people.filter(({ phone }) => phone?.lacks === 0);
  if (complete.length === 0) return { text: t('Saved here and on other phones'), tone: 'good' };
  const { names, n } = group(complete, isShort);
  return {
    text: t('{n, plural, one {{names} has everything} other {{names} have everything}}', { names, n }),
    tone: 'good',
  };
}
