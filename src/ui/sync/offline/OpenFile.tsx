import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type FileFault,
  MAX_FILE_BYTES,
  type MergedTable,
  type OpenedFile,
  openFile,
} from '../../../app/backup/files.ts';
import { hostName } from '../../../app/joining/hosts.ts';
import { inviteCode } from '../../../app/joining/invites.ts';
import { isRefusal } from '../../../log/gate.ts';
import { stored } from '../../../log/message.ts';
import type { Reading } from '../../../table/scenario/read.ts';
import { format, t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { remember } from '../../kit/remembered.ts';
import { go } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { tableName } from '../../kit/table-name.ts';
import { RestoredCard } from '../../safety/RestoredCard.tsx';
import { Opened, readFile } from '../../scenario/Opened.tsx';
import { FiledHosts } from './FiledHosts.tsx';

export const FILE_FAULTS: Record<FileFault, () => string> = {
  empty: () => t('That is empty. Choose a file that Brass Mirror saved, or paste all of its text.'),
  foreign: () => t('That is not a Brass Mirror file. One is a .txt file whose first words are “Brass Mirror”.'),
  invite: () => t('That is an invite, not a file. Paste it under Join a table.'),
  cut: () =>
    t('That file is cut short: part of it is missing. Ask for it again as an attachment, or copy all of its text.'),
  altered: () => t('That file has been altered since it was saved. Ask for it again as an attachment.'),
  newer: () => t('That file is from a newer release. Update this app, then open it again.'),
  'too-large': () =>
    t(
      'That is over {size} MB, which is more than the app puts in one file. Check that it is the right one, and open several one at a time.',
      { size: MAX_FILE_BYTES / 2 ** 20 },
    ),
};

function outcomeOf({ meaning, added, invite }: MergedTable): string {
  if (meaning === 'wrong-key')
    return t('This phone holds that table under a different key, so nothing was changed. Share one invite first.');
  if (meaning === 'new-table') {
    const hosts = [...invite.relays, ...invite.stun].map(hostName);
    return hosts.length > 0
      ? t('The table is on this phone now. It syncs through {hosts}.', { hosts })
      : t('The table is on this phone now.');
  }
  return added > 0
    ? t('Added {n, plural, one {# change} other {# changes}}.', { n: added })
    : t('Nothing new: this phone has all that is in the file.');
}

interface Props {
  /** In place of opening the table. */
  onOpen?(table: string): void;
}

function Merged({ table, onOpen }: Props & { table: MergedTable }): VNode {
  const { invite, name, meaning } = table;
  return (
    <Panel title={tableName(name || stored('A table'))} tone={meaning === 'wrong-key' ? 'danger' : 'brass'}>
      <p role="alert">{outcomeOf(table)}</p>
      {meaning === 'newer-key' && (
        <Button onClick={() => go(`join/${inviteCode(invite)}`)}>{t('Look at the file’s newer key')}</Button>
      )}
      {meaning === 'new-hosts' && !onOpen && (
        <Button onClick={() => go(`join/${inviteCode(invite)}`)}>{t('Look at the file’s servers')}</Button>
      )}
      <Button look="primary" onClick={() => (onOpen ? onOpen(invite.id) : go(`t/${invite.id}`, 'replace'))}>
        {onOpen ? t('Go on') : t('Open the table')}
      </Button>
    </Panel>
  );
}

/** Takes a chosen file or pasted text, and says what came of it. */
export function FileOpener({ onOpen, given }: Props & { given?: string }): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const results = useRef<HTMLDivElement>(null);
  // Not a draft: it holds a key.
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<(OpenedFile & { ok: true }) | string | null>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  useEffect(() => results.current?.scrollIntoView({ block: 'nearest' }), [outcome]);

  const open = async (source: Blob | string): Promise<void> => {
    setOutcome(null);
    const opened = await openFile(source).catch(() => null);
    if (opened?.ok === false && opened.fault === 'foreign' && !onOpen) {
      const read = await readFile(source);
      if (!isRefusal(read)) return setReading(read);
      if (!/none|not-text/.test(read.refused)) return setOutcome(`${format(read.reason)} ${t('Nothing was changed.')}`);
    }
    if (opened?.ok) setText('');
    if (opened?.ok) for (const { invite } of opened.tables) remember(`restored ${invite.id}`, !!opened.belongings);
    if (!opened)
      setOutcome(t('The file could not be read, or not saved on this phone. Check that there is room, and try again.'));
    else setOutcome(opened.ok ? opened : `${FILE_FAULTS[opened.fault]()} ${t('Nothing was changed.')}`);
  };
  useEffect(() => void (given && open(given)), [given]);
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await open(input.files[0]);
    // Or choosing the same file again would do nothing.
    input.value = '';
  };
  const paste = (): Promise<void> =>
    navigator.clipboard
      .readText()
      .then(open, () => setOutcome(t('Pasting was not allowed. Paste into the box instead.')));

  return (
    <>
      {outcome && (
        <div class="stack" ref={results}>
          {typeof outcome === 'string' ? (
            <Panel tone="danger">
              <p role="alert">{outcome}</p>
            </Panel>
          ) : (
            outcome.tables.map((table, at) => <Merged key={`${at} ${table.invite.id}`} table={table} onOpen={onOpen} />)
          )}
          {typeof outcome !== 'string' && !onOpen && <FiledHosts {...outcome} />}
          {typeof outcome !== 'string' && outcome.belongings && <RestoredCard {...outcome.belongings} />}
        </div>
      )}
      {reading && (
        <Opened reading={reading} onKept={(id) => go(`scenario/${id}`, 'replace')} onClose={() => setReading(null)} />
      )}
      <Panel title={t('From a file')}>
        <p class="soft">{t('It adds to what this phone has, and overwrites nothing.')}</p>
        <input ref={chooser} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
        <div class="pair">
          <Button onClick={() => chooser.current?.click()}>{t('Choose a file')}</Button>
          {'clipboard' in navigator && <Button onClick={paste}>{t('Paste')}</Button>}
        </div>
        <Form onSubmit={() => open(text)}>
          <Field label={t('Or paste its text here')} lines={2} value={text} onInput={setText} />
          {text && <Button submit>{t('Open the text')}</Button>}
        </Form>
      </Panel>
    </>
  );
}

export function OpenPage(): VNode {
  return (
    <Screen title={t('Open a file')} back>
      <FileOpener />
    </Screen>
  );
}
