import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const WEB_ASSEMBLY = ['tiny-secp256k1/lib/secp256k1.wasm', 'node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm'];

/** Each of these libraries looks for its WebAssembly beside whatever file it is in. */
const webAssembly: Plugin = {
  name: 'web-assembly',
  generateBundle() {
    for (const path of WEB_ASSEMBLY) {
      this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(`node_modules/${path}`) });
    }
  },
};

// Node 20 runs no TypeScript. With its libraries built in, the package also installs where there is no internet.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [webAssembly],
  // SQLite's loader is CommonJS, and the command is a module.
  define: { __dirname: 'import.meta.dirname' },
  ssr: { noExternal: true, external: ['bufferutil', 'utf-8-validate'] },
  build: { ssr: 'src/server/cli.ts', outDir: 'dist-server', target: 'node20', license: { fileName: 'licenses.md' } },
});
