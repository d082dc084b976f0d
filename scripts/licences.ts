import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCES = 'licences.txt';

const packageOf = (module: string): string[] => /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(module)?.slice(1) ?? [];

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  // An icon package names its artists and their licence in info.json.
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|info\.json)/i.test(file));
  return [`${name} ${version} (${license})`, ...files.sort().map(read)].join('\n\n');
}

/**
 * Ships the notices of every package in the app. Vite's own list leaves out workers, NOTICE files, and packages whose
 * data the build copies, which are named in `copied`.
 */
export function licences(copied: string[]): { inWorker(): Plugin; inApp: Plugin } {
  const folders = new Set(copied.map((name) => `node_modules/${name}`));
  const inWorker = (): Plugin => ({
    name: 'licences',
    apply: 'build',
    renderChunk(_, { moduleIds }) {
      for (const folder of moduleIds.flatMap(packageOf)) folders.add(folder);
    },
  });
  const inApp: Plugin = {
    ...inWorker(),
    generateBundle() {
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      const source = ['Brass Mirror includes the work of others.', ...notices].join(`\n\n${'-'.repeat(72)}\n\n`);
      // The mark tells a browser that it is UTF-8, whatever the host says.
      this.emitFile({ type: 'asset', fileName: LICENCES, source: `\ufeff${source}\n` });
    },
  };
  return { inWorker, inApp };
}
