import type { VNode } from 'preact';
import { fileOf } from '../../../app/backup/files.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { fileName, saveFile, today } from '../../kit/save-file.ts';
import { toast } from '../../kit/toast.tsx';
import { atTable, type Loaded } from './at-table.tsx';
import { FileOpener } from './OpenFile.tsx';
import { isSafariTab } from './PlaceNote.tsx';

// Chrome shares plain text files, and no ending of our own.
const TYPE = 'text/plain';

function SendFile({ table }: Loaded): VNode {
  const name = `${table.record.value.name} ${today()}`;
  const text = (): string => fileOf(table);
  const asFile = (content: string): ShareData => ({
    files: [new File([content], fileName(name, 'txt'), { type: TYPE })],
  });

  const save = (): void => saveFile(name, 'txt', text(), TYPE);
  const share = (): Promise<void> =>
    navigator.share(asFile(text())).catch((error: Error) => (error.name === 'AbortError' ? undefined : save()));
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text()).then(
      () => toast('The table is copied.'),
      () => toast('Copying was not allowed. Save the file instead.'),
    );

  return (
    <Screen title="File" back>
      {table.state.value && isSafariTab() && (
        <Card title="Move it into the installed app" tone="brass">
          <p>On an iPhone, the app on the home screen cannot see this tab’s tables.</p>
          <ol class="stack">
            <li>
              <Button look="primary" onClick={copy}>
                Copy the table
              </Button>
            </li>
            <li>
              Tap the browser’s <strong>Share</strong> button, then <strong>Add to Home Screen</strong>, unless the app
              is there already.
            </li>
            <li>
              Start it from the home screen. Tap <strong>Open a file</strong>, then <strong>Paste</strong>, and take
              your seat back.
            </li>
          </ol>
        </Card>
      )}
      {table.state.value && (
        <Card title="To a file">
          <p>The whole table as one text file, for another phone or as a backup.</p>
          <p class="soft">It includes the table’s key: anyone who has the file can read and change the table.</p>
          <div class="pair">
            {navigator.canShare?.(asFile('')) && <Button onClick={share}>Share file</Button>}
            <Button onClick={save}>Save file</Button>
            {'clipboard' in navigator && <Button onClick={copy}>Copy as text</Button>}
          </div>
        </Card>
      )}
      <FileOpener />
    </Screen>
  );
}

export const FilePage = atTable(SendFile);
