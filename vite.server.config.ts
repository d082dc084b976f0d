import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';

/** tiny-secp256k1 looks for its WebAssembly beside whatever file it is in. */
const signatureChecker: Plugin = {
  name: 'signature-checker',
  generateBundle() {
    const source = readFileSync('node_modules/tiny-secp256k1/lib/secp256k1.wasm');
    this.emitFile({ type: 'asset', fileName: 'secp256k1.wasm', source });
  },
};

// Node 20 runs no TypeScript. With its libraries built in, the package also installs where there is no internet.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [signatureChecker],
  ssr: { noExternal: true, external: ['bufferutil', 'utf-8-validate'] },
  build: { ssr: 'src/server/cli.ts', outDir: 'dist-server', target: 'node20', license: { fileName: 'licenses.md' } },
});
