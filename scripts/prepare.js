// Builds the app and its command for "npm pack", and for an install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { INIT_CWD = '.', npm_command: command, npm_config_global_prefix: prefix = '' } = process.env;
const isHere = (path) => existsSync(path) && realpathSync(path) === realpathSync('.');

/** "npm install -g <git URL>" links its temporary clone into place, unpacks through the link, and deletes the clone. */
function replaceDoomedLink() {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'brass-mirror');
  if (!/git-clone[^/\\]*$/.test(process.cwd()) || !isHere(installed) || !lstatSync(installed).isSymbolicLink()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

function run(script) {
  // The flags of the outer command would otherwise apply to the inner ones too.
  const flags = { npm_config_global: 'false', npm_config_location: 'project', npm_config_dry_run: 'false' };
  // Standard output is left to "npm pack", which prints the tarball's name there.
  execSync(`npm run -s ${script}`, { env: { ...process.env, ...flags }, stdio: ['ignore', 2, 2] });
}

// npm also runs this after installing a checkout's own packages, when nobody wants a build.
if (!(['install', 'ci'].includes(command) && isHere(INIT_CWD))) {
  if (!existsSync('node_modules/vite')) run('setup');
  run('build');
  run('build:server');
  replaceDoomedLink();
}
