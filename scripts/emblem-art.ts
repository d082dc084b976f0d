import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import svgpath from 'svgpath';
import type { Plugin } from 'vite';
import { EMBLEMS } from '../src/table/faces/emblems.ts';

const MODULE = 'virtual:emblem-art';

/** Whole units of a 512 square are finer than any screen shows, and halve the file. */
function outline(name: string): string {
  const [, path] = / d="([^"]+)"/.exec((icons.icons as Record<string, { body: string }>)[name]?.body ?? '') ?? [];
  if (!path) throw new Error(`game-icons has no ${name}.`);
  return svgpath(path).abs().round(0).rel().toString();
}

/** Cuts the emblems out of the icon package into one file. The module gives that file's address. */
export const emblemArt = (): Plugin => ({
  name: 'emblem-art',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load(id) {
    if (id !== `\0${MODULE}`) return null;
    const source = JSON.stringify(Object.fromEntries(Object.keys(EMBLEMS).map((name) => [name, outline(name)])));
    if (this.environment.mode === 'dev') return `export default ${JSON.stringify(`data:,${source}`)}`;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'emblems.json', source })}`;
  },
});
