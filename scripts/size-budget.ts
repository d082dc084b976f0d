import { gzipSync } from 'node:zlib';
import type { Plugin, Rollup } from 'vite';

export interface Budget {
  what: string;
  /** Of gzipped script, in units of 1,000 bytes. */
  kB?: number;
  /** The source files that this screen loads. Whatever they import statically is counted too. */
  modules: string[];
  /** Modules that it must not load. */
  never: RegExp;
}

/** Fails the build when a screen needs more script than its budget, or code that is not its own. */
export function sizeBudget(budgets: Budget[]): Plugin {
  return {
    name: 'size-budget',
    apply: 'build',
    writeBundle(_, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { what, kB, modules, never } of budgets) {
        const needed = new Set<Rollup.OutputChunk>();
        for (const module of modules) {
          const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
          needed.add(chunk ?? this.error(`The budget for ${what} names ${module}, which is not in the build.`));
        }
        for (const { imports } of needed) {
          for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
        }
        const stray = [...needed].flatMap(({ moduleIds }) => moduleIds).find((id) => never.test(id));
        if (stray) this.error(`${what} must not load ${stray}.`);
        if (kB === undefined) continue;
        const size = [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
        const verdict = `${what}: ${size.toFixed(1)} kB of gzipped script, of ${kB} allowed`;
        if (size > kB) this.error(verdict);
        this.info(verdict);
      }
    },
  };
}
