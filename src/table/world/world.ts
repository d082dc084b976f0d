import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../game.ts';
import type { TableState } from '../state.ts';
import type { Wording } from '../story/story.ts';
import { Links } from './links.ts';
import type { Page } from './page.ts';
import { pagesOf } from './pages.ts';

/** A table's pages at one moment. */
export class World {
  readonly pages: Page[];
  readonly byId: Map<Id, Page>;
  readonly state: TableState;
  #links: Links | undefined;

  constructor(state: TableState, game: GameRules, wording: Wording) {
    this.state = state;
    this.pages = pagesOf(state, game, wording);
    this.byId = new Map(this.pages.map((page) => [page.id, page]));
  }

  get links(): Links {
    this.#links ??= new Links(this.pages, this.state.pages);
    return this.#links;
  }
}
