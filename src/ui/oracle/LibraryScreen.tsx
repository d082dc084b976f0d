import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keepTables } from '../../app/library/oracles.ts';
import { newId } from '../../app/random.ts';
import { DECKS } from '../../oracle/decks/decks.ts';
import { shelved } from '../../oracle/library.ts';
import { asName } from '../../oracle/random-table.ts';
import { t, translate } from '../../words/t.ts';
import { Medal } from '../faces/Medal.tsx';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { deckLook } from './deck-look.ts';
import { ExportButtons } from './ExportButtons.tsx';
import type { Place } from './place.ts';
import { TableRows } from './TableRows.tsx';
import { onDisk } from './use-library.ts';

export function LibraryScreen({ place: { path, library, at } }: { place: Place }): VNode {
  const [naming, setNaming] = useState(false);
  const create = async (name: string): Promise<boolean> => {
    const tables = shelved([{ name: asName(name) || t('New deck'), rows: [] }], library, false, newId);
    const saved = await onDisk(() => keepTables(tables));
    if (saved) go(`${path}/${tables[0]?.id}`);
    return saved;
  };
  const dock = (
    <div class="pair">
      <Button onClick={() => setNaming(true)}>{t('Write a deck')}</Button>
      <Button look={at ? undefined : 'primary'} onClick={() => go(`${path}/import`)}>
        {t('Paste or import')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Oracles')} back dock={dock}>
      {at?.overview}
      <Panel title={t('My library')}>
        {library.length === 0 ? (
          <p class="soft">
            {t(
              'Any list that you roll on can be a deck: bring it from a book, a spreadsheet, a wiki, Foundry or Datasworn. It stays on this phone until you share it.',
            )}
          </p>
        ) : (
          <>
            <TableRows tables={library} onPick={({ id }) => go(`${path}/${id}`)} />
            <ExportButtons name={t('My oracles')} tables={() => library} />
          </>
        )}
      </Panel>
      {!at && (
        <Panel title={t('Built-in decks')}>
          <Rows>
            {DECKS.map(({ id, name, mood }) => (
              <Row
                key={id}
                face={<Medal {...deckLook(id)} name={translate(name)} />}
                title={translate(name)}
                detail={translate(mood)}
                onClick={() => go(`${path}/${id}`)}
              />
            ))}
          </Rows>
        </Panel>
      )}
      {naming && (
        <TextSheet
          title={t('Write a deck')}
          label={t('Its name')}
          draft="new oracle"
          submit={t('Start it', { context: 'random table' })}
          onSubmit={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Screen>
  );
}
