import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keepTables, removeTables } from '../../app/library/oracles.ts';
import { newId } from '../../app/random.ts';
import { isDeck } from '../../oracle/decks/decks.ts';
import { missingReferences, namesakes, shelved } from '../../oracle/library.ts';
import { numberingOf } from '../../oracle/numbering.ts';
import { asName, type RandomTable, titleOf } from '../../oracle/random-table.ts';
import { withReferenced } from '../../oracle/references.ts';
import { t } from '../../words/t.ts';
import { Search } from '../history/Search.tsx';
import { Button } from '../kit/Button.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { back, go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { toast } from '../kit/toast.tsx';
import { DrawSheet } from './DrawSheet.tsx';
import { ExportButtons } from './ExportButtons.tsx';
import { NumberedRows } from './NumberedRows.tsx';
import type { Place } from './place.ts';
import { RowSheet } from './RowSheet.tsx';
import { retoldTable } from './retold.ts';
import { onDisk } from './use-library.ts';

const SEARCH_FROM = 60;

export function RandomTableScreen({ id, place }: { id: string; place: Place }): VNode {
  const { library, tables, at } = place;
  const [drawing, setDrawing] = useState<'app' | 'real' | null>(null);
  const [editing, setEditing] = useState<number | 'new' | null>(null);
  const [search, setSearch] = useWhileHere('row search', '');
  const table = tables.find((held) => held.id === id);
  if (!table) {
    return (
      <Screen title={t('Oracles')} back>
        <Empty title={t('This deck is gone')} />
        {at && <at.ShareWithTable id={id} />}
      </Screen>
    );
  }

  const mine = library.includes(table);
  const missing = missingReferences(table, tables);
  const barred = table.rows.length === 0 && t('Give it a row first.');
  const dock = (
    <div class="pair">
      <Button barred={barred} onClick={() => setDrawing('real')}>
        {t('Real dice or cards')}
      </Button>
      <Button look="primary" icon="die" barred={barred} onClick={() => setDrawing('app')}>
        {t('Draw', { context: 'verb' })}
      </Button>
    </div>
  );
  const add = (
    <Button look="brass" small icon="plus" onClick={() => setEditing('new')}>
      {t('Add a row')}
    </Button>
  );
  const retold = retoldTable(table);
  const n = table.rows.length;
  const size = isDeck(id)
    ? t('{n, plural, one {# card} other {# cards}}', { n })
    : t('{n, plural, one {# row} other {# rows}}', { n });
  return (
    <Screen title={titleOf(retold)} back dock={dock}>
      {at && <at.ShareWithTable id={id} />}
      {missing.length > 0 && (
        <Panel title={t('Missing decks')} tone="danger">
          <p>
            {t('Until you add a deck with such a name, these show as written: {names}', {
              names: missing
                .slice(0, 20)
                .map((name) => `[${name}]`)
                .join(', '),
            })}
          </p>
        </Panel>
      )}
      <Panel title={barred || isDeck(id) ? size : `${size}, ${numberingOf(table).dice.label}`} aside={mine && add}>
        {table.rows.length >= SEARCH_FROM && <Search label={t('Find a row')} query={search} onInput={setSearch} />}
        <NumberedRows
          table={retold}
          asCards={isDeck(id)}
          search={search}
          first={20}
          onPick={mine ? setEditing : undefined}
        />
      </Panel>
      <Panel>
        <ExportButtons name={titleOf(retold)} tables={() => withReferenced(retold, tables)} />
        {mine ? <Upkeep table={table} place={place} /> : isDeck(id) && <CopyDeck deck={retold} place={place} />}
      </Panel>
      {drawing && (
        <DrawSheet
          title={titleOf(retold)}
          mix={{ sources: [{ table, weight: 1 }], tables }}
          real={drawing === 'real'}
          EntryAction={at?.EntryAction}
          onClose={() => setDrawing(null)}
        />
      )}
      {editing !== null && <RowSheet table={table} index={editing} tables={tables} onClose={() => setEditing(null)} />}
    </Screen>
  );
}

function CopyDeck({ deck, place: { library, path } }: { deck: RandomTable; place: Place }): VNode {
  const copy = async (): Promise<void> => {
    const copies = shelved([{ name: t('My {name}', { name: deck.name }), rows: deck.rows }], library, false, newId);
    if (await onDisk(() => keepTables(copies))) go(`${path}/${copies[0]?.id}`, 'replace');
  };
  return <Button onClick={copy}>{t('Make a copy to edit')}</Button>;
}

function Upkeep({ table, place: { library, path } }: { table: RandomTable; place: Place }): VNode {
  const [renaming, setRenaming] = useState(false);
  const family = library.filter(({ collection }) => collection && collection === table.collection);
  const rename = async (typed: string): Promise<boolean> => {
    const next = { ...table, name: asName(typed) };
    const taken = namesakes([next], library).some(({ id }) => id !== table.id);
    if (next.name && !taken) return onDisk(() => keepTables([next]));
    toast(
      taken
        ? t('Another of your decks has that name, and references could not tell them apart.')
        : t('A name cannot be empty.'),
    );
    return false;
  };
  const remove = async (gone: RandomTable[]): Promise<void> => {
    if (!(await onDisk(() => removeTables(gone)))) return;
    back(path);
    toast(t('Deleted {n, plural, one {# deck} other {# decks}} from your library.', { n: gone.length }), {
      label: t('Undo'),
      run: () => onDisk(() => keepTables(gone)),
    });
  };
  return (
    <div class="pair">
      <Button onClick={() => setRenaming(true)}>{t('Rename')}</Button>
      <Button look="danger" onClick={() => remove([table])}>
        {t('Delete')}
      </Button>
      {family.length > 1 && (
        <Button look="danger" onClick={() => remove(family)}>
          {t('Delete all {n} in its collection', { n: family.length })}
        </Button>
      )}
      {renaming && (
        <TextSheet
          title={t('Rename')}
          label={t('Name')}
          draft={`oracle name ${table.id}`}
          initial={table.name}
          onSubmit={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}
