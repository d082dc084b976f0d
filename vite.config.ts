import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { contentPolicy } from './scripts/content-policy.ts';
import { sizeBudget } from './scripts/size-budget.ts';

const welcome = ['src/ui/main.tsx'];
const table = [...welcome, 'src/ui/shell/TableRoute.tsx', 'src/app/run-table.ts'];

export default defineConfig({
  // Relative, so that one build works under any sub-path.
  base: './',
  define: { BUILD: JSON.stringify(Date.now().toString(36)) },
  build: { reportCompressedSize: false },
  plugins: [
    preact(),
    contentPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg}'],
        clientsClaim: true,
        // A tab that is still on an earlier release finds its code in the cache that offline.ts kept for it.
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
      { what: 'the welcome screen', kB: 65, modules: welcome },
      { what: 'a Persistent Fantasy table', kB: 120, modules: [...table, 'src/ui/fantasy/game.ts'] },
      { what: 'a d0 table', kB: 120, modules: [...table, 'src/ui/d0/game.ts'] },
    ]),
  ],
});
