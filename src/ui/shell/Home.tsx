import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { loader } from '../../app/release/loader.ts';
import { hasUpdate, readyOffline } from '../../app/release/updates.ts';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import { t } from '../../words/t.ts';
import { Install } from '../install/Install.tsx';
import { Button } from '../kit/Button.tsx';
import { LanguageChoice } from '../kit/Language.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { restartApp } from '../kit/restart.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { FromSafari, PlaceNote } from '../sync/offline/PlaceNote.tsx';
import { Mirror } from './Mirror.tsx';
import { StorageFailed } from './StorageFailed.tsx';
import { Tables } from './Tables.tsx';

const hasNoDatabase = (): Promise<boolean> =>
  Promise.resolve()
    .then(async () => (await indexedDB.databases()).length === 0)
    .catch(() => false);

const registry = loader(() => import('../../app/tables.ts'));

export function Home(): VNode {
  const [tables, setTables] = useState<TableRecord[] | 'loading' | 'failed'>('loading');
  useEffect(() => {
    // A newcomer's welcome need not wait for the download.
    void hasNoDatabase().then((isNew) => isNew && setTables((now) => (now === 'loading' ? [] : now)));
    registry
      .get()
      .then(({ tables }) => tables.list())
      .then(setTables, () => setTables('failed'));
  }, []);
  if (tables === 'failed') return <StorageFailed />;
  const hasTables = tables !== 'loading' && tables.length > 0;
  const isNewcomer = tables !== 'loading' && !hasTables;

  const dock = (
    <div class="pair">
      <Button onClick={() => go('join')}>{t('Join a table')}</Button>
      <Button look="primary" onClick={() => go('new')}>
        {t('Start a table')}
      </Button>
    </div>
  );
  return (
    <Screen
      title="Brass Mirror"
      dock={dock}
      actions={readyOffline.value && <span class="soft">{t('Ready offline')}</span>}
    >
      {hasUpdate.value && (
        <Panel title={t('A new release is ready')} tone="brass">
          <Button onClick={restartApp}>{t('Update now')}</Button>
        </Panel>
      )}
      {tables === 'loading' && <p class="soft centred">{t('Loading your tables…')}</p>}
      {hasTables && <Tables tables={tables} />}
      {isNewcomer && <Welcome />}
      {isNewcomer && <FromSafari />}
      <Panel>
        <Rows>
          <Row icon="person" title={t('My characters')} onClick={() => go('characters')} />
          <Row icon="book" title={t('Oracles')} onClick={() => go('oracles')} />
          <Row icon="phone" title={t('Back up and restore')} onClick={() => go('backup')} />
          <Row icon="file" title={t('Open a file')} onClick={() => go('open')} />
        </Rows>
      </Panel>
      {hasTables && <TryIt />}
      <LanguageChoice />
      <PlaceNote />
      <Install />
      <div class="pair">
        <Button look="quiet" onClick={() => go('check')}>
          {t('Check this phone')}
        </Button>
        <a class="soft centred licences" href="./licences.txt" target="_blank" rel="noopener">
          {t('Licences')}
        </a>
      </div>
    </Screen>
  );
}

function TryIt(): VNode {
  return (
    <>
      <h3 class="eyebrow">{t('Try it: five minutes, alone')}</h3>
      <div class="pair">
        {Object.entries(games).map(([game, { title }]) => (
          <Button key={game} look="brass" onClick={() => go(`try/${game}`)}>
            {title}
          </Button>
        ))}
      </div>
    </>
  );
}

function Welcome(): VNode {
  return (
    <div class="welcome">
      <Mirror />
      <h2>{t('Real dice, one table, every phone')}</h2>
      <p>
        {t('Play Persistent Fantasy or d0. Every phone holds the whole game, so it goes on when the wifi does not.')}
      </p>
      <TryIt />
    </div>
  );
}
