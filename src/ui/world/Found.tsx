import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { World } from '../../table/world/world.ts';
import { language, t, translate } from '../../words/t.ts';
import { finder } from '../history/Search.tsx';
import { PageRow } from './Contents.tsx';
import { Linked } from './Linked.tsx';
import { Part } from './parts.tsx';
import { useAnnals } from './use-annals.ts';
import { usePrivatePages } from './use-private-pages.ts';

/** What one search finds in pages, notes, recaps and the chronicle. */
export function Found({ query, world }: { query: string; world: World }): VNode {
  const annals = useAnnals();
  const { all: kept } = usePrivatePages();
  const texts = useMemo(
    () =>
      [...kept.map(({ page }) => page), ...world.pages].map((page) => {
        const names = [page.name, ...page.aliases].join(' ');
        return { page, names, all: [names, page.words, translate(page.part), page.aim, ...page.traits].join(' ') };
      }),
    [world, kept.length, language.value],
  );
  const matches = finder(query);
  const found = texts.filter(({ all }) => matches(all));
  const pages = [...new Set([...found.filter(({ names }) => matches(names)), ...found])];
  // Of a recap, only the paragraphs that match.
  const lines = (annals?.passages ?? []).filter(({ text }) => matches(text));
  const excerpt = (text: string): string => text.split('\n\n').find(matches) ?? text;
  return (
    <>
      <Part title={t('Pages')} items={pages} first={6} as="rows card">
        {({ page }) => <PageRow key={page.id} page={page} isPrivate={!world.byId.has(page.id)} />}
      </Part>
      <Part title={t('In the chronicle')} items={lines} first={10} as="beats">
        {({ id, text, session, title }) => (
          <li key={title + id}>
            <p class="written">
              <Linked id={id} text={excerpt(text)} session={session} /> <span class="soft">{title}</span>
            </p>
          </li>
        )}
      </Part>
      <p class="soft" role="status">
        {annals
          ? pages.length + lines.length === 0 && t('Nothing has all of those words.')
          : t('Reading the chronicle…')}
      </p>
    </>
  );
}
