import type { VNode } from 'preact';
import { type Backup, makeBackup } from '../../app/backup/backup.ts';
import { t } from '../../words/t.ts';
import { KeepFile } from './KeepFile.tsx';

function describe({ texts, tables, missed }: Backup): string {
  if (texts.length === 0) return missed.join(' ') || t('There is nothing on this phone to back up yet.');
  return [
    t('The backup has {tables, plural, one {# table} other {# tables}}.', { tables }),
    ...missed,
    t('Keep it off this phone, and private: it includes the keys.'),
  ].join(' ');
}

/** The buttons that save a backup, and what came of it. */
export function BackUp({ from = 'everywhere', look }: { from?: 'everywhere' | 'memory'; look?: 'primary' }): VNode {
  return (
    <KeepFile
      name={t('Brass Mirror backup')}
      labels={{ save: t('Save a backup'), share: t('Share a backup') }}
      make={() => makeBackup(from)}
      describe={describe}
      look={look}
    />
  );
}
