import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { LICENCES } from './licences.ts';
import { catalogues, sourcePath } from './words/build.ts';

/** Gzipped, in units of 1,000 bytes. */
const BUDGETS = { firstScript: 65, play: 350, everything: 1_000 };

/** Each folder under `src/games/` is one. */
export const GAMES = readdirSync('src/games');

/** All that the app needs of `public/`. Anything else there is for the host, which may not even serve it. */
export const iconsIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => /^icon[\w-]*\.(png|svg)$/.test(name));

/** What the service worker fetches for an update. */
export const RELEASE_FILES: string[] = ['index.html', 'assets/*', LICENCES, ...iconsIn('public')];

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map(({ parentPath, name }) => join(parentPath, name).replaceAll('\\', '/'))
    .sort();

/** From the source alone, so that building it twice gives the same files, and phones nothing to download. */
export function buildId(): string {
  const folders = ['src', 'public', 'scripts', 'locales']
    .flatMap(filesIn)
    .filter((file) => !file.startsWith('src/server/'));
  const hash = createHash('sha256');
  for (const file of [...folders, 'index.html', 'vite.config.ts', 'package-lock.json'])
    hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex').slice(0, 12);
}

const gameOf = (module: string): string | undefined =>
  GAMES.find((game) => new RegExp(`/src/\\w+/${game}/`).test(module));

/** When a phone fetches each file: the `page` with its first screen, then the `shell` and a game, and the `extras` last. */
function partsOf(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const first = chunks.filter(({ isEntry }) => isEntry).flatMap(({ fileName, imports }) => [fileName, ...imports]);
  const partOf = (file: Rolldown.OutputAsset | Rolldown.OutputChunk): string => {
    if (first.includes(file.fileName) || file.fileName.endsWith('.css')) return 'page';
    if (file.type === 'asset' || file.name.startsWith('extras')) return 'extras';
    return [...file.moduleIds, file.facadeModuleId ?? ''].map(gameOf).find(Boolean) ?? 'shell';
  };
  const parts: Record<string, string[]> = {
    page: ['./'],
    shell: [],
    ...Object.fromEntries(GAMES.map((game) => [game, []])),
    extras: [...iconsIn('public'), 'manifest.webmanifest', LICENCES],
  };
  for (const file of Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/')))
    parts[partOf(file)]?.push(file.fileName);
  for (const { fileName, imports } of chunks) {
    const part = partOf(bundle[fileName] as Rolldown.OutputChunk);
    const stray = imports.find((other) => ![part, 'page', 'shell'].some((near) => parts[near]?.includes(other)));
    if (stray && part !== 'extras') throw new Error(`${fileName} is in “${part}”, and so must not import ${stray}.`);
  }
  for (const files of Object.values(parts)) files.sort();
  return parts;
}

type Words = Record<string, { first: unknown; files: Record<string, string> }>;

/** Adds the catalogues to the release. The first screen's go in the page, and the rest with their parts. */
function emitWords(
  bundle: Rolldown.OutputBundle,
  parts: Record<string, string[]>,
  emit: (name: string, source: string) => string,
): Words {
  const partOf = new Map<string, string>();
  for (const [part, files] of Object.entries(parts)) {
    for (const chunk of files.map((file) => bundle[file]))
      if (chunk?.type === 'chunk') for (const module of chunk.moduleIds) partOf.set(sourcePath(module), part);
  }
  // A card is drawn in English, and is retold when these arrive.
  for (const file of partOf.keys()) if (/^src\/oracle\/decks\/(?!decks)\w+\.ts$/.test(file)) partOf.set(file, 'extras');
  const words: Words = {};
  for (const [language, { page: first, ...rest }] of Object.entries(
    catalogues((file) => partOf.get(file) ?? 'extras'),
  )) {
    const files = Object.entries(rest).map(([part, catalogue]) => [
      part,
      emit(`words-${language}-${part}.json`, JSON.stringify(catalogue)),
    ]);
    words[language] = { first, files: Object.fromEntries(files) };
  }
  return words;
}

/** Lists the release's parts in its page, and fails the build when one is over its budget. */
export function release(build: string): Plugin {
  let parts: Record<string, string[]> = {};
  let words: Words = {};
  let outDir = '';
  return {
    name: 'release',
    apply: 'build',
    enforce: 'post',
    configResolved(config) {
      outDir = config.build.outDir;
    },
    generateBundle(_, bundle) {
      parts = partsOf(bundle);
      words = emitWords(bundle, parts, (name, source) =>
        this.getFileName(this.emitFile({ type: 'asset', name, source })),
      );
      // So that the language can be changed with no network.
      parts.extras?.push(...Object.values(words).flatMap(({ files }) => Object.values(files)));
      const listing = JSON.stringify({ build, parts, words }).replaceAll('<', '\\u003c');
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      page.source = String(page.source).replace(
        '</head>',
        (end) => `<script type="application/json" id="release">${listing}</script>${end}`,
      );
    },
    closeBundle: {
      // After the service worker has been written.
      order: 'post',
      sequential: true,
      handler(failure) {
        if (failure) return;
        const hold = (what: string, files: string[], kB: number): void => {
          const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
          const verdict = `${what}: ${size.toFixed(1)} kB gzipped, of ${kB} allowed`;
          if (size > kB) this.error(verdict);
          this.info(verdict);
        };
        const of = (...names: string[]): string[] =>
          names.flatMap((name) => parts[name] ?? []).map((file) => join(outDir, file === './' ? 'index.html' : file));
        const scripts = of('page').filter((file) => file.endsWith('.js'));
        hold('the first screen’s script', scripts, BUDGETS.firstScript);
        for (const game of GAMES) {
          for (const [language, { files }] of Object.entries(words)) {
            const rest = ['sw.js', files.shell, files[game]].flatMap((file) => (file ? join(outDir, file) : []));
            hold(`what ${game} needs to play in ${language}`, [...of('page', 'shell', game), ...rest], BUDGETS.play);
          }
        }
        hold('everything', filesIn(outDir), BUDGETS.everything);
      },
    },
  };
}
