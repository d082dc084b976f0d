import { type Loader, loader } from '../../app/release/loader.ts';

/** Play can do without them, so a screen shows each once it is there, and says nothing meanwhile. */
export const nightViews: Loader<typeof import('./views.ts')> = loader(() => import('./views.ts'), 'extras');
