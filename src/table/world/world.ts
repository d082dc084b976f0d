import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import type { TableState } from '../state.ts';
import { Links } from './links.ts';
import type { Lore } from './lore.ts';
import type { Page } from './page.ts';
import { pagesOf } from './pages.ts';

/** A table's pages at one moment. */
export class World {
  readonly pages: Page[];
  readonly byId: Map<Id, Page>;
  readonly state: TableState;
  readonly lore: Lore<TableState>;
  #links: Links | undefined;

  constructor(state: TableState, standing: readonly TableEvent[], lore: Lore<TableState>) {
    this.state = state;
    this.lore = lore;
    this.pages = pagesOf(state, standing, lore);
    this.byId = new Map(this.pages.map((page) => [page.id, page]));
  }

  /** A character from an earlier table may have only its page. */
  hasSheet(page: Id): boolean {
    return this.lore.people(this.state).some(({ id }) => id === page);
  }

  get links(): Links {
    this.#links ??= new Links(this.pages, this.state.pages);
    return this.#links;
  }
}
