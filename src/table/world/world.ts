import type { Id } from '../../log/ids.ts';
import type { TableState } from '../state.ts';
import { Links } from './links.ts';
import type { Page } from './page.ts';

/** A table's pages at one moment. */
export class World {
  readonly pages: Page[];
  readonly byId: Map<Id, Page>;
  readonly state: TableState;
  #links: Links | undefined;

  constructor(state: TableState, pages: Page[]) {
    this.state = state;
    this.pages = pages;
    this.byId = new Map(pages.map((page) => [page.id, page]));
  }

  get links(): Links {
    this.#links ??= new Links(this.pages, this.state.pages);
    return this.#links;
  }
}
