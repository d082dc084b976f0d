import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Lays the production build in `root` as another release: it has a new id, and every script a new name. */
export function publish(root, tag) {
  rmSync(root, { recursive: true, force: true });
  cpSync('dist', root, { recursive: true });
  const [, build] = /"build":"(\w+)"/.exec(readFileSync(join(root, 'index.html'), 'utf8'));
  const scripts = readdirSync(join(root, 'assets')).filter((name) => name.endsWith('.js'));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    let text = readFileSync(join(root, file), 'utf8').replaceAll(build, `${tag}${build}`);
    for (const name of scripts) text = text.replaceAll(name, `${tag}-${name}`);
    writeFileSync(join(root, file), text);
  }
  for (const name of scripts) renameSync(join(root, 'assets', name), join(root, 'assets', `${tag}-${name}`));
}

export const releaseOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** As the browser does by itself at each start. */
export const lookForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
