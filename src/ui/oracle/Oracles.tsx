import type { VNode } from 'preact';
import { ImportScreen } from './ImportScreen.tsx';
import { LibraryScreen } from './LibraryScreen.tsx';
import type { AtGameTable } from './place.ts';
import { RandomTableScreen } from './RandomTableScreen.tsx';
import { decks } from './retold.ts';
import { useLibrary } from './use-library.ts';

interface Props {
  args: string[];
  path?: string;
  at?: AtGameTable;
}

/** The library, "import", or a random table by its id. */
export function Oracles({ args: [page], path = 'oracles', at }: Props): VNode | null {
  const [library, builtIn] = [useLibrary(), decks.value];
  if (!library || !builtIn) return null;
  const place = { path, at, library, tables: [...library, ...(at?.shared ?? []), ...builtIn] };
  if (page === 'import') return <ImportScreen place={place} />;
  return page ? (
    <RandomTableScreen key={page} id={page.replace('%3A', ':')} place={place} />
  ) : (
    <LibraryScreen place={place} />
  );
}
