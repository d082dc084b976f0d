import type { VNode } from 'preact';
import { loader } from '../../app/release/loader.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Search } from '../history/Search.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { Contents } from './Contents.tsx';
import { pageCount } from './captions.ts';
import { PageScreen } from './PageScreen.tsx';
import { useWorld } from './use-world.ts';

const TakeHome = lazy(async () => (await import('./TakeHome.tsx')).TakeHome, 'extras');
const BringWorld = lazy(async () => (await import('./BringWorld.tsx')).BringWorld, 'extras');
const Chronicle = lazy(async () => (await import('./Chronicle.tsx')).Chronicle, 'extras');
const Found = lazy(async () => (await import('./Found.tsx')).Found, 'extras');
const PrivatePages = lazy(async () => (await import('./PrivatePages.tsx')).PrivatePages, 'extras');
const foot = loader(async () => (await import('./ContentsFoot.tsx')).ContentsFoot, 'extras');

const views = () =>
  [
    ['world', t('Pages')],
    ['world/chronicle', t('Chronicle')],
  ] as const;

/** "world", and under it "chronicle[/<session>]", "page/<id>[/<passage>/<name that linked>]", "book" and "import". */
export function WorldPage({ args: [view, id, ...from] }: { args: string[] }): VNode {
  if (view === 'page' && id) return <PageScreen key={id} id={id} from={from} />;
  if (view === 'import') return <BringWorld />;
  return view === 'book' ? <TakeHome /> : <Front key={id} isChronicle={view === 'chronicle'} only={id} />;
}

function Front({ isChronicle, only }: { isChronicle: boolean; only?: string }): VNode {
  const { state, open } = useTable();
  const [world, Foot] = [useWorld(), foot.value];
  const [query, setQuery] = useWhileHere('world search', '');
  const dock = !isChronicle && !query && (
    <div class="pair">
      <Button icon="book" onClick={() => open('world/book')}>
        {t('Take it home')}
      </Button>
      <Button look="primary" icon="plus" onClick={() => open('note')}>
        {t('Write a note')}
      </Button>
    </div>
  );
  const size = world?.pages.length ? ` · ${pageCount(world.pages.length)}` : '';
  return (
    <Screen title={t('World')} subtitle={tableName(state.name) + size} dock={dock} back={!!only}>
      {!only && <Search label={t('Search the world')} query={query} onInput={setQuery} />}
      {query.trim() ? (
        world && <Found query={query} world={world} />
      ) : (
        <>
          {!only && (
            <div class="views">
              <Chips
                label={t('Show')}
                hideLabel
                options={views()}
                chosen={views()[+isChronicle]?.[0]}
                onPick={(page) => open(page, 'replace')}
              />
            </div>
          )}
          {isChronicle && <Chronicle only={only} />}
          {!isChronicle && world && (
            <>
              {Foot && <PrivatePages />}
              <Contents world={world} />
              {Foot && <Foot />}
            </>
          )}
        </>
      )}
    </Screen>
  );
}
