// Every file of the build, gzipped. The build itself holds each screen to its share.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { report } from './app/report.ts';

const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const bytes = files.reduce(
  (sum, { parentPath, name }) => sum + gzipSync(readFileSync(join(parentPath, name))).length,
  0,
);
report(`the whole app, ${files.length} files with its icons`, bytes / 1000, 'kB', 350);
