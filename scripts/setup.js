// Installs the packages on a fresh clone, and again whenever the lock file changes.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const stamp = 'node_modules/.lock-hash';
const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
  writeFileSync(stamp, wanted);
}
