import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Backup, makeBackup } from '../../app/backup/backup.ts';
import { count, listed } from '../../table/words.ts';
import { Button } from '../kit/Button.tsx';
import { saveFile, today } from '../kit/save-file.ts';

function outcomeOf({ text, isTooLarge, tables, missed }: Backup): string {
  if (isTooLarge) return 'That is too much for one file. Save each table by itself, under Table, then File.';
  const without = missed.length > 0 ? `The storage would not give up ${listed(missed)}.` : '';
  if (!text) return without || 'There is nothing on this phone to back up yet.';
  return `The backup has ${count(tables, 'table')}. ${without} Keep it off this phone, and private: it includes the keys.`;
}

/** The one button that saves a backup, and what came of it. */
export function BackUp({ from = 'everywhere', look }: { from?: 'everywhere' | 'memory'; look?: 'primary' }): VNode {
  const [said, setSaid] = useState('');
  const save = async (): Promise<void> => {
    setSaid('Gathering everything…');
    const backup = await makeBackup(from);
    if (backup.text) {
      saveFile(`Brass Mirror backup ${today()}`, 'txt', backup.text, 'text/plain');
      backup.noteSaved();
    }
    setSaid(outcomeOf(backup));
  };
  return (
    <>
      <Button look={look} onClick={() => save().catch((error) => setSaid(`The backup could not be made. ${error}`))}>
        Save a backup
      </Button>
      {said && <p role="alert">{said}</p>}
    </>
  );
}
