import { restartOnlyWhen } from './release/updates.ts';
import { Registry } from './runtime/registry.ts';
import { browserSurroundings } from './surroundings.ts';

/** This page's tables. */
export const tables: Registry = new Registry(browserSurroundings());

restartOnlyWhen(() => tables.isAllSaved());

addEventListener('beforeunload', (event) => {
  if (tables.running.some(({ saving }) => /full|failing/.test(saving.peek()))) event.preventDefault();
});
