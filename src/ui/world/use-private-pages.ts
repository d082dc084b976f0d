import { batch } from '@preact/signals';
import { secretsIn } from '../../app/library/secrets.ts';
import { newId } from '../../app/random.ts';
import { hasBeenGm, hostOf } from '../../table/sessions.ts';
import type { LoosePage } from '../../table/world/note-page.ts';
import { useTable } from '../context/use-table.ts';

export interface PrivatePages {
  /** Oldest first. One that the table has is private no longer, and is again if that is undone. */
  all: LoosePage[];
  /** A GM who is in no session is preparing one. */
  isDefault: boolean;
  keep(pages: readonly LoosePage[]): void;
  forget(pages: readonly LoosePage[]): void;
}

/** Notes that only this phone has. Each is one of its secrets. */
export function usePrivatePages(): PrivatePages {
  const { table, state, seat, session } = useTable();
  const secrets = secretsIn(table.privateStore);
  const held = secrets.all().flatMap(([, secret]) => (secret.page ? { ...secret, page: secret.page } : []));
  const ids = new Map(held.map(({ id, page }) => [page.page.id, id]));
  return {
    all: held
      .filter(({ page: { page } }) => !state.pages[page.id] && !state.notes[page.id] && !state.characters[page.id])
      .sort((a, b) => a.written - b.written)
      .map(({ page }) => page),
    isDefault: !session && (seat === hostOf(state) || hasBeenGm(state, seat)),
    keep: (pages) =>
      batch(() => {
        for (const page of pages) {
          const id = ids.get(page.page.id) ?? newId();
          const note = { kind: 'note', of: null, text: page.page.name, page } as const;
          secrets.set(id, { format: 1, id, table: table.id, written: Date.now(), revealed: null, ...note });
        }
      }),
    forget: (pages) =>
      batch(() => {
        const gone = new Set(pages.map(({ page }) => page.id));
        for (const [id, { page }] of secrets.all()) if (page && gone.has(page.page.id)) secrets.remove(id);
      }),
  };
}
