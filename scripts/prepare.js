// Builds the app and its command for "npm pack", and for an install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command } = process.env;

// npm also runs this after installing a checkout's own packages, when nobody wants a build.
const isOwnInstall = ['install', 'ci'].includes(command) && realpathSync(INIT_CWD) === realpathSync('.');

if (!isOwnInstall) {
  // The flags of the outer command would otherwise apply to the inner ones too.
  const env = {
    ...process.env,
    npm_config_global: 'false',
    npm_config_location: 'project',
    npm_config_dry_run: 'false',
  };
  // "npm pack" prints the tarball's name, and scripts read it.
  const run = (script) => execSync(`npm run -s ${script}`, { env, stdio: ['ignore', 2, 2] });
  if (!existsSync('node_modules/vite')) run('setup');
  run('build');
  run('build:server');
}
