import type { VNode } from 'preact';
import { type Backup, makeBackup } from '../../app/backup/backup.ts';
import { count, listed } from '../../table/words.ts';
import { t } from '../../words/t.ts';
import { KeepFile } from './KeepFile.tsx';

function describe({ texts, tables, missed }: Backup): string {
  const without = missed.length > 0 ? `The storage would not give up ${listed(missed)}.` : '';
  if (texts.length === 0) return without || t('There is nothing on this phone to back up yet.');
  return `The backup has ${count(tables, 'table')}. ${without} Keep it off this phone, and private: it includes the keys.`;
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
