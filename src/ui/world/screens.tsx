import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Search } from '../history/Search.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { BringWorld } from './BringWorld.tsx';
import { Chronicle } from './Chronicle.tsx';
import { Contents } from './Contents.tsx';
import { ContentsFoot } from './ContentsFoot.tsx';
import { pageCount } from './captions.ts';
import { Found } from './Found.tsx';
import { NoteEditor } from './NoteEditor.tsx';
import { PageScreen } from './PageScreen.tsx';
import { PrivatePages } from './PrivatePages.tsx';
import { TakeHome } from './TakeHome.tsx';
import { useWorld } from './use-world.ts';

const views = () =>
  [
    ['world', t('Pages')],
    ['world/chronicle', t('Chronicle')],
  ] as const;

/** "world", and under it "chronicle[/<session>]", "page/<id>[/<passage>/<name that linked>]", "book" and "import". */
export function WorldScreen({ args: [view, id, ...from] }: { args: string[] }): VNode {
  if (view === 'page' && id) return <PageScreen key={id} id={id} from={from} />;
  if (view === 'import') return <BringWorld />;
  return view === 'book' ? <TakeHome /> : <Front key={id} isChronicle={view === 'chronicle'} only={id} />;
}

/** "note" writes a new one, "note/<id>" shows one, and "note/<id>/edit" edits it. */
export function NoteScreen({ args: [id, mode] }: { args: string[] }): VNode {
  return id && mode !== 'edit' ? <PageScreen key={id} id={id} /> : <NoteEditor key={id} id={id} />;
}

function Front({ isChronicle, only }: { isChronicle: boolean; only?: string }): VNode {
  const { state, open } = useTable();
  const world = useWorld();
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
              <PrivatePages />
              <Contents world={world} />
              <ContentsFoot />
            </>
          )}
        </>
      )}
    </Screen>
  );
}
