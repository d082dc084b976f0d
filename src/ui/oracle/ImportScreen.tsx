import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { newId } from '../../app/random.ts';
import { startImport } from '../../app/reading.ts';
import type { Fix } from '../../oracle/import/fixes.ts';
import type { ColumnRole } from '../../oracle/import/found.ts';
import { NAMELESS_LINK, UNNAMED } from '../../oracle/import/limits.ts';
import type { ImportResult } from '../../oracle/import/read.ts';
import { commonName, namesakes, renamed, shelved } from '../../oracle/library.ts';
import { asName, titleOf } from '../../oracle/random-table.ts';

import { format, translate as retold, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Chips, Toggle } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back, go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { ImportBox, type Source } from './ImportBox.tsx';
import { type Choices, ImportChoices, ImportNotes, ImportTables } from './ImportPreview.tsx';
import type { Place } from './place.ts';
import { keepCopies } from './use-library.ts';

const TYPING_PAUSE_MS = 150;

type Use = 'mixed' | 'alone' | 'private';

const uses = (): [Use, string][] => [
  ['mixed', t('Mix in')],
  ['alone', t('Only this')],
  ['private', t('Not now')],
];

export function ImportScreen({ place: { path, library, tables, at } }: { place: Place }): VNode {
  const [typed, setTyped, done] = useDraft('oracle import', '');
  const [held, setHeld] = useState<Source | null>(null);
  const [choices, setChoices] = useState<Choices>({});
  const [result, setResult] = useState<ImportResult | null>(null);
  const [busy, setBusy] = useState(false);
  const [name, setName] = useState<string | null>(null);
  const [shown, setShown] = useState(0);
  const [replace, setReplace] = useState(false);
  const [use, setUse] = useState<Use>('mixed');

  useEffect(() => {
    const blank = !held && !typed.trim();
    setBusy(!blank);
    if (blank) return setResult(null);
    const known = tables.map((table) => ({ name: table.name, collection: table.collection, rows: [] }));
    const isFixed = !!(choices.fixes?.length || choices.roles);
    let abandon: (() => void) | undefined;
    const timer = setTimeout(
      () => {
        const source = held ?? { fileName: '', content: typed };
        abandon = startImport(
          { ...source, ...choices, known, unnamed: retold(UNNAMED), link: retold(NAMELESS_LINK) },
          (read) => {
            setResult(read);
            setShown((index) => (isFixed && 'tables' in read ? Math.min(index, read.tables.length - 1) : 0));
            setBusy(false);
          },
        );
      },
      isFixed ? 0 : TYPING_PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      abandon?.();
    };
  }, [typed, held, choices]);

  const hold = (source: Source | null): void => {
    setHeld(source);
    setChoices({});
    setName(null);
    setResult(null);
  };
  const { fixes = [], roles } = choices;
  // Fixes count rows, so they hold only for the text and the preview that they were made on.
  const type = (text: string): void => {
    setTyped(text);
    if (fixes.length > 0 || roles) setChoices({ ...choices, fixes: [], roles: undefined });
  };
  const fix = (next: Fix): void => {
    if (busy) return;
    setBusy(true);
    setChoices({ ...choices, fixes: [...fixes, next] });
    if (next.kind === 'merge') setShown(next.table - 1);
  };
  const setRole = (key: string, role: ColumnRole): void => {
    setBusy(true);
    setChoices({ ...choices, fixes: [], roles: { ...roles, [key]: role } });
  };
  const undone = fixes.length > 0 ? { fixes: fixes.slice(0, -1) } : roles && { roles: undefined };
  const undo = undone && (() => setChoices({ ...choices, ...undone }));
  const preview = result && 'tables' in result ? result : undefined;
  const found = preview?.tables ?? [];
  const given = commonName(found);
  const drafts = given ? renamed(found, asName(name ?? '') || given) : found;
  const twins = namesakes(drafts, library);

  const save = async (): Promise<void> => {
    setBusy(true);
    const fresh = shelved(drafts, library, replace, newId);
    const main = fresh[shown];
    const saved = await keepCopies(
      fresh,
      t('{n, plural, one {# deck saved in your library.} other {# decks saved in your library.}}', {
        n: fresh.length,
      }),
    );
    if (!saved || !main) return setBusy(false);
    if (at && use !== 'private') await at.adopt(main, fresh, use === 'alone');
    done();
    if (at) back(path);
    else go(`${path}/${main.id}`, 'replace');
  };
  const table = drafts[shown];
  const dock = (
    <>
      {at && preview && (
        <Chips
          label={
            table && drafts.length > 1
              ? t('Share “{title}”, for this table’s oracle', { title: titleOf(table) })
              : t('Share it, for this table’s oracle')
          }
          options={uses()}
          chosen={use}
          onPick={(chosen) => setUse(chosen)}
        />
      )}
      <Button
        look="primary"
        barred={busy ? t('One moment.') : !preview && t('Paste some rows or choose a file first.')}
        onClick={save}
      >
        {drafts.length > 1 ? t('Save {n} decks', { n: drafts.length }) : t('Save the deck')}
      </Button>
    </>
  );
  return (
    <Screen title={t('Import', { context: 'random tables' })} back dock={dock}>
      <ImportBox typed={typed} held={held} onType={type} onHold={hold} />
      {busy && !result && <p role="status">{t('Reading…')}</p>}
      {result && 'refusal' in result && (
        <Panel tone="danger">
          <p role="alert">{format(result.refusal)}</p>
          {undo && <Button onClick={undo}>{t('Undo the last fix')}</Button>}
        </Panel>
      )}
      {given && <Field label={t('Name')} value={name ?? given} onInput={setName} />}
      {twins.length > 0 && (
        <Toggle
          label={t('Replace {n, plural, one {# deck} other {# decks}} of the same name', { n: twins.length })}
          detail={t('Otherwise your library keeps both.')}
          checked={replace}
          onChange={setReplace}
        />
      )}

      {preview && table && (
        <ImportTables
          preview={preview}
          tables={drafts}
          shown={table}
          onShow={setShown}
          onFix={fix}
          onRole={setRole}
          onUndo={undo}
        />
      )}
      {preview && preview.notes.length > 0 && <ImportNotes notes={preview.notes} onFix={fix} />}
      {result && <ImportChoices preview={preview} choices={choices} onChange={setChoices} />}
    </Screen>
  );
}
