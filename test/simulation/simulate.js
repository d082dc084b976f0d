// Bundles the production code with the simulation, which is several times faster than a test runner, and runs it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { BREAKS } from './breaks.js';

const USAGE = `Usage: npm run simulate -- [--convention] [--seed S] [--runs N] [--trace] [--break ${Object.keys(BREAKS).join('|')}]`;
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

function readOptions() {
  const text = { type: 'string' };
  const flag = { type: 'boolean' };
  const { values } = parseArgs({ options: { seed: text, runs: text, break: text, trace: flag, convention: flag } });
  const whole = (name, least, otherwise) => {
    const given = values[name] ?? String(otherwise);
    if (!/^\d{1,9}$/.test(given) || Number(given) < least)
      throw new Error(`--${name} takes a whole number from ${least}, not "${given}".`);
    return Number(given);
  };
  if (values.break !== undefined && !Object.hasOwn(BREAKS, values.break))
    throw new Error(`There is no break called "${values.break}".`);
  const usualRuns = values.convention ? 10 : 300;
  return {
    ...values,
    seed: whole('seed', 0, 1),
    runs: whole('runs', 1, values.seed ? 1 : usualRuns),
    stopAtFault: 'break' in values,
  };
}

const breaking = ([file, sound, broken]) => ({
  name: 'break',
  enforce: 'pre',
  transform(source, id) {
    if (!id.endsWith(file)) return null;
    return source.includes(sound) ? source.replace(sound, broken) : this.error(`${file} no longer says: ${sound}`);
  },
});

async function load(broken) {
  const outDir = mkdtempSync(join(tmpdir(), 'simulation-'));
  try {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'error',
      plugins: broken ? [breaking(BREAKS[broken])] : [],
      resolve: { alias: { '@noble/curves/secp256k1.js': beside('stand-ins.js'), fflate: beside('stand-ins.js') } },
      ssr: { noExternal: true },
      build: {
        ssr: beside('seeds.ts'),
        outDir,
        target: 'node20',
        rollupOptions: { output: { entryFileNames: 'seeds.mjs' } },
      },
    });
    return await import(pathToFileURL(join(outDir, 'seeds.mjs')));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
const { runSeeds } = await load(options.break);
// Vite has set it to production, in which Lingui compiles no messages.
process.env.NODE_ENV = 'test';
if ((await runSeeds(options)) > 0) {
  console.log(`Replay one with: npm run simulate -- ${options.convention ? '--convention ' : ''}--seed S --trace`);
  process.exitCode = 1;
}
