import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { BoardScanning, takeFile } from '../../app/convention/arriving.ts';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Field } from '../kit/Field.tsx';
import { buzz } from '../kit/haptics.ts';
import { Panel } from '../kit/Panel.tsx';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { FILE_FAULTS } from '../sync/offline/OpenFile.tsx';
import { Sighted } from '../sync/offline/Sighted.tsx';
import { Scanner } from '../sync/Scanner.tsx';
import { bringHome } from './bring-home.ts';
import type { Organising } from './use-convention.ts';

/** Brings home a table that has no network, from its code or its file. */
export function NoNetwork({ convention, way }: Organising & { way?: string }): VNode {
  const at = useTable();
  const arrive = async (ids: Id[]): Promise<void> => {
    const hasNews = convention.rows().filter(({ sent, late }) => ids.includes(sent.table) && (!sent.home || late > 0));
    await bringHome(at, convention, hasNews.length > 0 ? hasNews.map(({ sent }) => sent.table) : ids);
    back(`t/${at.table.id}/convention`);
  };
  const Way = way === 'scan' ? ByCode : ByFile;
  return <Way convention={convention} arrive={arrive} />;
}

type Props = Organising & { arrive(ids: Id[]): Promise<void> };

function ByCode({ convention, arrive }: Props): VNode {
  const { table } = useTable();
  const scanning = useMemo(() => new BoardScanning(convention), []);
  const sighting = scanning.sighting.value;
  const see = async (bytes: Uint8Array, text: string): Promise<void> => {
    const id = await scanning.see(bytes, text);
    if (!id) return;
    buzz('turn');
    await arrive([id]);
  };
  const dock =
    sighting.is === 'key' ? (
      <p role="alert">{t('This device has that table’s key. Now ask them for its moving code.')}</p>
    ) : sighting.is === 'fault' && sighting.fault === 'other-table' ? (
      <p role="alert">{t('That is not one of this world’s tables.')}</p>
    ) : (
      <Sighted sighting={sighting} table={convention.following.get(sighting.table ?? '') ?? table} />
    );
  return (
    <Screen title={t('Home by code')} back dock={dock}>
      <Scanner
        onCode={({ bytes, text }) => void see(bytes, text).catch(console.error)}
        otherwise={t('A file needs no camera.')}
      />
      <p class="centred">{t('Someone from the table opens its Convention page, and taps Show code.')}</p>
    </Screen>
  );
}

function ByFile({ convention, arrive }: Props): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const open = async (source: Blob | string): Promise<void> => {
    const taken = await takeFile(convention, source).catch(() => null);
    if (!taken)
      setProblem(t('The file could not be read, or not saved on this phone. Check that there is room, and try again.'));
    else if (taken === 'wrong-key')
      setProblem(
        t('This phone holds that table under a different key, so nothing was changed. Share one invite first.'),
      );
    else if (typeof taken === 'string') setProblem(`${FILE_FAULTS[taken]()} ${t('Nothing was changed.')}`);
    else if (taken.length === 0)
      setProblem(`${t('That is not one of this world’s tables.')} ${t('Nothing was changed.')}`);
    else await arrive(taken);
  };
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await open(input.files[0]);
    input.value = '';
  };
  const dock = (
    <Button look="primary" onClick={() => chooser.current?.click()}>
      {t('Choose a file')}
    </Button>
  );
  return (
    <Screen title={t('Home by file')} back dock={dock}>
      {problem && (
        <Panel tone="danger">
          <p role="alert">{problem}</p>
        </Panel>
      )}
      <p>
        {t(
          'Someone from the table opens its Convention page, and taps File. The table comes home as soon as you choose it.',
        )}
      </p>
      <input ref={chooser} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      <Field label={t('Or paste its text here')} lines={2} value="" onInput={open} />
    </Screen>
  );
}
