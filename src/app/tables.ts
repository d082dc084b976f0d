import { restartOnlyWhen } from './release/updates.ts';
import { browserSurroundings } from './surroundings.ts';
import { Registry } from './table/registry.ts';

/** This page's tables. */
export const tables: Registry = new Registry(browserSurroundings());

restartOnlyWhen(() => tables.isAllSaved());

addEventListener('beforeunload', (event) => {
  if (tables.running.some(({ saving }) => /full|failing/.test(saving.peek()))) event.preventDefault();
});
