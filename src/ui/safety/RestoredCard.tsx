import type { VNode } from 'preact';
import type { Restored, RestoredBelongings } from '../../app/backup/belongings.ts';
import { count, listed } from '../../table/words.ts';
import { t } from '../../words/t.ts';
import { Card } from '../kit/Card.tsx';

const sentences = ({ added, differing, unreadable }: Restored, noun: string): (string | false)[] => [
  added > 0 && `Added ${count(added, noun)}.`,
  differing.length > 0 && `Kept this phone’s own version of ${listed(differing.map((name) => `“${name}”`))}.`,
  unreadable > 0 && `Could not read ${count(unreadable, noun)}. Update the app, and open the file again.`,
];

/** What a backup brought besides its tables. */
export function RestoredCard({ characters, oracles, secrets }: RestoredBelongings): VNode {
  const said = [
    ...sentences(characters, 'character'),
    ...sentences(oracles, 'random table'),
    ...sentences(secrets, 'secret'),
  ].filter(Boolean);
  return (
    <Card title={t('Your characters and oracles')} tone="brass">
      <p role="status">{said.join(' ') || t('This phone has all that the file has.')}</p>
    </Card>
  );
}
