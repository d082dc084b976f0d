import type { Id } from '../../log/ids.ts';
import type { GameRules } from '../game.ts';
import type { TableState } from '../state.ts';
import type { Wording } from '../story/story.ts';
import type { Page } from './page.ts';
import { pagesOf } from './pages.ts';

/** A table's pages at one moment. */
export class World {
  readonly pages: Page[];
  readonly byId: Map<Id, Page>;
  readonly state: TableState;

  constructor(state: TableState, game: GameRules, wording: Wording) {
    this.state = state;
    this.pages = pagesOf(state, game, wording);
    this.byId = new Map(this.pages.map((page) => [page.id, page]));
  }
}
