// Makes sure of the programs that the smoke test drives: installs them where it may, and otherwise names them.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram } from '../../scripts/find-program.js';

/** Each program, with the Debian package that holds it. */
const PACKAGES = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };

const missing = () => Object.keys(PACKAGES).flatMap((program) => (findProgram(program) ? [] : PACKAGES[program]));

if (missing().length > 0 && process.getuid?.() === 0 && existsSync('/usr/bin/apt-get')) {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  try {
    execFileSync('apt-get', ['update'], options);
    execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...missing()], options);
  } catch {
    console.error('apt-get failed.');
  }
}

if (missing().length > 0) {
  console.error(`The smoke test needs more programs. On Debian: sudo apt-get install ${missing().join(' ')}`);
  process.exit(1);
}
