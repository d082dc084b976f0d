import { defineConfig } from 'vite';

// Node 20 runs no TypeScript, so the command is built into one file. Only package.json's "dependencies" stay outside it.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: ['valibot'] },
  build: { ssr: 'src/server/cli.ts', outDir: 'dist-server', target: 'node20' },
});
