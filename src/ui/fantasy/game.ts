import { emptyTable } from '../../table/state.ts';
import { tableKinds } from '../../table/table.ts';
import type { Game } from '../games.ts';
import { People } from '../table/People.tsx';

export const game: Game = {
  rules: { initial: emptyTable, kinds: tableKinds },
  tabs: [{ page: 'me', label: 'Me', icon: 'person' }],
  pages: { me: People },
  runner: 'GM',
  story: async () => [],
};
