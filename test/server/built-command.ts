import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

/** The command as it is installed, in a new folder, beside a stand-in for the app. The caller removes the folder. */
export async function buildCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'command-'));
  const outDir = join(folder, 'dist-server');
  await build({ configFile: 'vite.server.config.ts', build: { outDir, emptyOutDir: false } });
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/index.html'), 'the app');
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  // With this environment the command's usual data folder is in there too, on every system.
  const home = join(folder, 'home');
  const env = { ...process.env, HOME: home, USERPROFILE: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  return { folder, cli: join(outDir, 'cli.js'), env };
}
