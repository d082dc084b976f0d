import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkByLayer } from './scripts/chunks.ts';
import { contentPolicy } from './scripts/content-policy.ts';
import { emblemArt } from './scripts/emblem-art.ts';
import { sizeBudget } from './scripts/size-budget.ts';

const welcome = ['src/ui/main.tsx'];
const table = [...welcome, 'src/ui/shell/TableRoute.tsx'];
const ofAGame = /src\/\w+\/(fantasy|d0)\//;

const layers = [
  { name: 'shell', roots: /index\.html$/, leaves: ofAGame },
  { name: 'table', roots: /TableRoute|app\/tables|releases|sync\/Join|Lost|\/(game|ruleset)\.ts$/, leaves: ofAGame },
  { name: 'fantasy', roots: /fantasy\/(game|ruleset)\.ts$/ },
  { name: 'd0', roots: /d0\/(game|ruleset)\.ts$/ },
  { name: 'screens', roots: /src\/(?!.*(Scanner|ScanCode|sealed-bidding))/, leaves: ofAGame },
  { name: 'scanner', roots: /Scanner|ScanCode/ },
  { name: 'fantasy-screens', roots: /src\/\w+\/fantasy\// },
  { name: 'd0-screens', roots: /src\/\w+\/d0\// },
];

export default defineConfig({
  // Relative, so that one build works under any sub-path.
  base: './',
  define: { BUILD: JSON.stringify(Date.now().toString(36)) },
  build: {
    reportCompressedSize: false,
    modulePreload: {
      polyfill: false,
      // A game imports only the page's own script, and a link to each would cost an installed start 10 ms.
      resolveDependencies: (file, files) => (/\/(fantasy|d0)-(?!screens-)/.test(file) ? [] : files),
    },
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
  plugins: [
    preact(),
    emblemArt(),
    contentPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,json,woff2}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // A tab that is still on an earlier release finds its code in the cache that releases.ts kept for it.
        runtimeCaching: [
          {
            urlPattern: /\/assets\/[^/]+$/,
            handler: async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
      },
      manifest: {
        name: 'Brass Mirror',
        short_name: 'Brass Mirror',
        description: 'Tabletop roleplaying with real dice, on every phone at the table, with or without wifi.',
        display: 'standalone',
        background_color: '#17141b',
        theme_color: '#17141b',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
    sizeBudget([
      { what: 'the welcome screen', kB: 65, modules: welcome, never: /node_modules\/(dexie|yjs)\// },
      {
        what: 'a Persistent Fantasy table',
        kB: 350,
        modules: [...table, 'src/ui/fantasy/game.ts'],
        never: /src\/\w+\/d0\//,
      },
      { what: 'the screens that both games share', modules: ['src/ui/table/TablePage.tsx'], never: ofAGame },
      { what: 'a d0 table', kB: 350, modules: [...table, 'src/ui/d0/game.ts'], never: /src\/\w+\/fantasy\// },
    ]),
  ],
});
