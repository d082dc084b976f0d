// npm run test:compat [-- commit]: builds a release from git, and checks the working tree against it.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const [release = 'b11cfcc'] = process.argv.slice(2);
if (spawnSync('git', ['cat-file', '-e', `${release}^{commit}`]).status !== 0) {
  console.error(`This clone does not have ${release}. If it is shallow, run "git fetch --unshallow" first.`);
  process.exit(2);
}

const commit = execFileSync('git', ['rev-parse', '--short', release], { encoding: 'utf8' }).trim();
const folder = resolve('node_modules/.cache', `release-${commit}`);
if (!existsSync(`${folder}/dist/sw.js`)) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('git', ['archive', '--output', `${folder}/source.tar`, commit]);
  execSync('tar -xf source.tar && npm run -s setup && npm run -s build -- --logLevel warn', {
    cwd: folder,
    stdio: 'inherit',
  });
}

const env = { ...process.env, RELEASED: `${folder}/dist` };
const failed = ['playwright test -c test/compat', 'vitest run -c test/compat/vitest.config.ts'].filter(
  (command) => spawnSync(`npx ${command}`, { env, shell: true, stdio: 'inherit' }).status !== 0,
);
process.exitCode = failed.length;
