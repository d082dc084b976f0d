import type { VNode } from 'preact';
import type { Restored, RestoredBelongings } from '../../app/backup/belongings.ts';
import { t } from '../../words/t.ts';
import { Panel } from '../kit/Panel.tsx';

type Kind = 'character' | 'oracle' | 'secret' | 'scenario';

const addedWords = (n: number): Record<Kind, string> => ({
  character: t('Added {n, plural, one {# character} other {# characters}}.', { n }),
  oracle: t('Added {n, plural, one {# deck} other {# decks}}.', { n }),
  scenario: t('Added {n, plural, one {# scenario} other {# scenarios}}.', { n }),
  secret: t('Added {n, plural, one {# secret} other {# secrets}}.', { n }),
});

const unreadWords = (n: number): Record<Kind, string> => ({
  character: t('Could not read {n, plural, one {# character} other {# characters}}.', { n }),
  oracle: t('Could not read {n, plural, one {# deck} other {# decks}}.', { n }),
  scenario: t('Could not read {n, plural, one {# scenario} other {# scenarios}}.', { n }),
  secret: t('Could not read {n, plural, one {# secret} other {# secrets}}.', { n }),
});

const sentences = ({ added, differing, unreadable }: Restored, kind: Kind): (string | false)[] => [
  added > 0 && addedWords(added)[kind],
  differing.length > 0 &&
    t('Kept this phone’s own version of {names}.', { names: differing.map((name) => t('“{name}”', { name })) }),
  unreadable > 0 && `${unreadWords(unreadable)[kind]} ${t('Update the app, and open the file again.')}`,
];

/** What a backup brought besides its tables. */
export function RestoredCard({ characters, oracles, secrets, scenarios }: RestoredBelongings): VNode {
  const said = [
    ...sentences(characters, 'character'),
    ...sentences(oracles, 'oracle'),
    ...sentences(secrets, 'secret'),
    ...sentences(scenarios, 'scenario'),
  ].filter(Boolean);
  return (
    <Panel title={t('Your characters and oracles')} tone="brass">
      <p role="status">{said.join(' ') || t('This phone has all that the file has.')}</p>
    </Panel>
  );
}
