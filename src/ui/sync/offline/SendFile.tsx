import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Backup, fileOf, picturesIn } from '../../../app/backup/backup.ts';
import { isSafariTab } from '../../../app/browser.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { toast } from '../../kit/toast.tsx';
import { KeepFile } from '../../safety/KeepFile.tsx';
import { ChooseHosts } from '../ChooseHosts.tsx';
import { atTable, type Loaded } from './at-table.tsx';
import { FileOpener } from './OpenFile.tsx';

function SendFile({ table, sharing }: Loaded): VNode {
  const { name, relays } = table.record.value;
  // Choosing servers ends direct links.
  const isPaired = table.syncStatus.value?.phones.some(({ reach }) => reach !== 'none');
  const state = table.state.value;
  // Read ahead, since Safari lets nothing be copied after a wait for the disk.
  const pictures = useMemo(
    () => picturesIn(table.pictures, state),
    [table, state?.pictures, state?.notes, table.pictures.arrivals.value],
  );
  const make = async (): Promise<Backup> => {
    const file = fileOf(table, await pictures);
    if (file.missed.length > 0) toast(file.missed.join(' '));
    return file;
  };
  const copy = async (): Promise<void> => {
    const [text = '', ...more] = (await make()).texts;
    if (more.length > 0) return toast(t('This table is too large to copy. Save it as files instead.'));
    await navigator.clipboard.writeText(text).then(
      () => toast(t('The table is copied.')),
      () => toast(t('Copying was not allowed. Save the file instead.')),
    );
  };

  return (
    <Screen title={t('File')} back>
      {table.state.value && isSafariTab() && (
        <Panel title={t('Move it into the installed app')} tone="brass">
          <p>{t('On an iPhone, the app on the home screen cannot see this tab’s tables.')}</p>
          <ol class="stack">
            <li>
              <Button look="primary" onClick={copy}>
                {t('Copy the table')}
              </Button>
            </li>
            <li>
              {rich(
                'Tap the browser’s <strong>Share</strong> button, then <strong>Add to Home Screen</strong>, unless the app is there already.',
              )}
            </li>
            <li>
              {rich(
                'Start it from the home screen, with a network. Tap <strong>Open a file</strong>, then <strong>Paste</strong>, and take your seat back.',
              )}
            </li>
          </ol>
        </Panel>
      )}
      {table.state.value && relays === null && !isPaired && (
        <ChooseHosts
          sharing={sharing}
          unless={t('Without them a file still carries the table, but the phones will not sync by themselves.')}
        />
      )}
      {table.state.value && (
        <Panel title={t('To a file')}>
          <p>{t('The whole table as one text file, for another phone or as a backup.')}</p>
          <p class="soft">{t('It includes the table’s key: anyone who has the file can read and change the table.')}</p>
          {sharing.isKeyOld && (
            <p>{t('That key has been changed. The file is a backup, but a newcomer needs the new invite.')}</p>
          )}
          <KeepFile name={name} labels={{ save: t('Save file'), share: t('Share file') }} make={make}>
            {'clipboard' in navigator && <Button onClick={copy}>{t('Copy as text')}</Button>}
          </KeepFile>
        </Panel>
      )}
      <FileOpener />
    </Screen>
  );
}

export const FilePage = atTable(SendFile);
