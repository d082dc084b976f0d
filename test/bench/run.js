// npm run bench [-- name …]: runs each benchmark in a process of its own, and fails if any misses a target.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const folder = import.meta.dirname;
const all = readdirSync(folder).flatMap((file) => (file.endsWith('.ts') ? file.slice(0, -3) : []));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. There are: ${all.join(', ')}.`);
  process.exit(2);
}

const missed = (asked.length > 0 ? asked : all).filter((name) => {
  console.log(`\n== ${name}`);
  return spawnSync(process.execPath, ['--import', 'tsx', `${folder}/${name}.ts`], { stdio: 'inherit' }).status !== 0;
});
console.log(missed.length > 0 ? `\nMissed a target: ${missed.join(', ')}` : '\nEvery target was met.');
process.exitCode = missed.length > 0 ? 1 : 0;
