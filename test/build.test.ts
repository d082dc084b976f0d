import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

async function build() {
  const outDir = mkdtempSync(join(tmpdir(), 'build-'));
  try {
    const env = { ...process.env, NODE_ENV: 'production' };
    await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', outDir], {
      env,
    });
    const names = readdirSync(outDir, { recursive: true }).filter((name) => name.includes('.'));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(outDir, name), 'latin1')]));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

test('building twice gives the same files, with the notices of what is in them', { timeout: 180_000 }, async () => {
  const [one, other] = [await build(), await build()];
  expect(Object.keys({ ...one, ...other }).filter((name) => one[name] !== other[name])).toEqual([]);
  for (const name of ['preact', 'yjs', 'papaparse', '@iconify-json/game-icons', '@fontsource/alegreya'])
    expect(one['licences.txt']).toContain(`\n${name} `);
});
