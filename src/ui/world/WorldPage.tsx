import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Search } from '../history/Search.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { Chronicle } from './Chronicle.tsx';
import { Contents } from './Contents.tsx';
import { pageCount } from './captions.ts';
import { Found } from './Found.tsx';
import { PageScreen } from './PageScreen.tsx';
import { useAnnals } from './use-annals.ts';
import { useWorld } from './use-world.ts';

const TakeHome = lazy(async () => (await import('./TakeHome.tsx')).TakeHome, 'extras');

const views = () =>
  [
    ['world', t('Pages')],
    ['world/chronicle', t('Chronicle')],
  ] as const;

/** "world", "world/chronicle[/<session>]", "world/page/<id>[/<the passage that linked to it>]" and "world/book". */
export function WorldPage({ args: [view, id, from] }: { args: string[] }): VNode {
  if (view === 'page' && id) return <PageScreen key={id} id={id} from={from} />;
  return view === 'book' ? <TakeHome /> : <Front key={id} isChronicle={view === 'chronicle'} only={id} />;
}

function Front({ isChronicle, only }: { isChronicle: boolean; only?: string }): VNode {
  const { state, open } = useTable();
  const [world, annals] = [useWorld(), useAnnals()];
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
        world && <Found query={query} world={world} annals={annals} />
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
          {isChronicle ? <Chronicle annals={annals} only={only} /> : world && <Contents world={world} />}
        </>
      )}
    </Screen>
  );
}
