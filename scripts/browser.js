// Installs a Chromium for the browser tests, if the machine has none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
const installers = [
  ...(canUseApt ? ['apt-get update && apt-get install -y chromium fonts-dejavu-core'] : []),
  'npx playwright install chromium',
];

for (const command of installers) {
  if (findBrowser()) break;
  try {
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  } catch {
    console.error(`"${command}" failed.`);
  }
}

if (!findBrowser()) {
  console.error('No Chromium found. Install one, or set CHROMIUM to its path.');
  process.exit(1);
}
