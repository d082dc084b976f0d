import type { VNode } from 'preact';
import { arriving } from '../../app/release/download.ts';
import { t } from '../../words/t.ts';
import type { Page } from '../context/game.ts';
import { Arriving } from '../kit/Arriving.tsx';
import { lazy } from '../kit/lazy.tsx';
import { route } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { openSheets, Toasts } from '../kit/toast.tsx';
import { CatchCrash } from '../safety/Crash.tsx';
import { Home } from './Home.tsx';
import { hallWorld } from './hall-lock.ts';

/** The screens outside any table, by the first part of the path. */
const pages = new Map<string, Page>([
  ['new', lazy(async () => (await import('./NewTable.tsx')).NewTable)],
  ['try', lazy(async () => (await import('../tour/TryIt.tsx')).TryIt, 'extras')],
  ['oracles', lazy(async () => (await import('../oracle/Oracles.tsx')).Oracles, 'extras')],
  ['characters', lazy(async () => (await import('../fantasy/library/MyCharacters.tsx')).MyCharacters, 'extras')],
  ['scenario', lazy(async () => (await import('../scenario/ScenarioPage.tsx')).ScenarioPage, 'extras')],
  ['card', lazy(async () => (await import('../card/OpenCard.tsx')).OpenCard, 'extras')],
  ['check', lazy(async () => (await import('../check/CheckPhone.tsx')).CheckPhone, 'extras')],
  ['join', lazy(async () => (await import('../sync/Join.tsx')).Join)],
  ['show', lazy(async () => (await import('../sync/offline/ShowCode.tsx')).ShowPage, 'extras')],
  ['scan', lazy(async () => (await import('../sync/offline/ScanCode.tsx')).ScanPage, 'extras')],
  ['pair', lazy(async () => (await import('../sync/offline/ScanCode.tsx')).PairPage, 'extras')],
  ['file', lazy(async () => (await import('../sync/offline/SendFile.tsx')).FilePage, 'extras')],
  ['open', lazy(async () => (await import('../sync/offline/OpenFile.tsx')).OpenPage, 'extras')],
  ['backup', lazy(async () => (await import('../safety/BackupPage.tsx')).BackupPage, 'extras')],
  ['remove', lazy(async () => (await import('../safety/RemovePage.tsx')).RemovePage, 'extras')],
  ['t', lazy(async () => (await import('./TableRoute.tsx')).TableRoute)],
]);

const HallWindow = lazy(async () => (await import('./HallWindow.tsx')).HallWindow, 'extras');

export function App(): VNode {
  if (hallWorld.value) return <HallWindow world={hallWorld.value} />;
  const [name = '', ...args] = route.value;
  const Shown = pages.get(name) ?? Home;
  return (
    <>
      <CatchCrash>
        {Shown !== Home && arriving.value.includes('shell') ? (
          <Screen title={name === 'join' ? t('Join a table') : 'Brass Mirror'} back>
            <Arriving />
          </Screen>
        ) : (
          <Shown args={args} />
        )}
      </CatchCrash>
      <PageToasts />
    </>
  );
}

function PageToasts(): VNode | null {
  return openSheets.value === 0 ? <Toasts /> : null;
}
