import { draftId } from '../../storage/write-ahead.ts';
import type { Section } from './private-store.ts';
import type { TableRuntime } from './runtime.ts';

type Drafts = Omit<Section<unknown>, 'all'>;

/** What is being typed at a table. The first release left its drafts among the `loose` ones, naming no table. */
export function draftsIn({ id, privateStore }: Pick<TableRuntime, 'id' | 'privateStore'>, loose: Drafts): Drafts {
  const drafts = privateStore.section('draft');
  return {
    get: (key) => drafts.get(draftId(key, id)) ?? loose.get(key),
    set(key, draft) {
      drafts.set(draftId(key, id), draft);
      if (loose.get(key) !== undefined) loose.remove(key);
    },
    remove(key) {
      // An old draft, too, must outlast the writing of its event.
      if (loose.get(key) !== undefined) this.set(key, this.get(key));
      drafts.remove(draftId(key, id));
    },
  };
}
