import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkByLayer } from './scripts/chunks.ts';
import { contentPolicy } from './scripts/content-policy.ts';
import { emblemArt } from './scripts/emblem-art.ts';
import { leanFonts } from './scripts/fonts.ts';
import { licences } from './scripts/licences.ts';
import { buildId, GAMES, RELEASE_FILES, release } from './scripts/release.ts';
import { numberMessages } from './scripts/words/build.ts';

const build = buildId();
const notices = licences(['@iconify-json/game-icons']);
const ofAGame = new RegExp(`src/\\w+/(${GAMES.join('|')})/`);
const inFolder = (game: string): RegExp => new RegExp(`src/\\w+/${game}/`);

// What a table first shows is apart from its other screens, so that a start parses no more than it must.
const layers = [
  { name: 'page', roots: /index\.html$/ },
  { name: 'table', roots: /TableRoute|app\/tables|sync\/Join|\/(game|ruleset)\.ts$/, leaves: ofAGame },
  ...GAMES.map((game) => ({ name: game, roots: new RegExp(`/${game}/(game|ruleset)\\.ts$`) })),
  { name: 'screens', roots: /src\//, leaves: ofAGame },
  ...GAMES.map((game) => ({ name: `${game}-screens`, roots: inFolder(game) })),
  // Every table loads these as it opens, so they are apart from the many that it may never need.
  { name: 'extras-play', roots: /show\/(Flashes|sound)|pictures\/(Shown|upkeep)/, leaves: ofAGame, withExtras: true },
  ...GAMES.map((game) => ({ name: `extras-play-${game}`, roots: new RegExp(`${game}/flashes`), withExtras: true })),
  { name: 'extras', roots: /src\//, leaves: ofAGame, withExtras: true },
  ...GAMES.map((game) => ({ name: `extras-${game}`, roots: inFolder(game), withExtras: true })),
];

export default defineConfig({
  // Relative, so that one build works under any sub-path.
  base: './',
  // The package's default is compiled down to ES5.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  define: { BUILD: JSON.stringify(build) },
  build: {
    // scripts/release.ts holds the sizes to their budgets.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1_000,
    modulePreload: { polyfill: false },
    // One small sheet, so that no screen waits for a second.
    cssCodeSplit: false,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      // The layers decide which lazy screens share a chunk.
      checks: { ineffectiveDynamicImport: false },
      output: {
        codeSplitting: {
          groups: [{ name: chunkByLayer(layers), debugName: 'layers' }],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
  worker: { plugins: () => [numberMessages(), notices.inWorker()] },
  plugins: [
    numberMessages(),
    preact(),
    emblemArt(),
    leanFonts(),
    notices.inApp,
    contentPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/worker',
      filename: 'sw.ts',
      injectManifest: { globPatterns: RELEASE_FILES, rollupFormat: 'iife' },
      manifest: {
        name: 'Brass Mirror',
        short_name: 'Brass Mirror',
        description: 'Tabletop roleplaying with real dice, on every phone at the table, with or without wifi.',
        display: 'standalone',
        background_color: '#17141b',
        theme_color: '#17141b',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    release(build),
  ],
});
