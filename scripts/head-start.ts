import type { Plugin } from 'vite';

/** Chromium fetches the manifest and decodes an icon as soon as it sees the link, which would slow a start by a tenth. */
const MANIFEST_MS = 3_000;

// The two keys are written by src/ui/shell/place.ts.
const script = (joining: string[], games: Record<string, string[]>): string => `{
  const recall = (key) => JSON.parse(localStorage.getItem('brass-mirror ' + key));
  const hurry = (files) => {
    for (const href of files) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    const manifest = document.querySelector('[rel=manifest]');
    manifest.remove();
    setTimeout(() => document.head.append(manifest), ${MANIFEST_MS});
  };
  try {
    const [page, table] = (location.hash.slice(2) || recall('place')).split('/');
    if (page === 'join') hurry(${JSON.stringify(joining)});
    else if (page === 't' && table === recall('game')[0]) hurry(${JSON.stringify(games)}[recall('game')[1]]);
  } catch {}
}`;

/**
 * Has the page itself ask for the chunks that an invite or the last table will need, before its script can, and put
 * off what they do not need. It must follow the plugin that adds the manifest.
 */
export const headStart = ({ joining, games }: { joining: string[]; games: string[] }): Plugin => ({
  name: 'head-start',
  apply: 'build',
  enforce: 'post',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const filesOf = (name: string): string[] => {
        const chunk = chunks.find((other) => other.name === name);
        if (!chunk) throw new Error(`The build has no chunk called ${name}.`);
        return [chunk.fileName, ...chunk.imports].filter((file) => !html.includes(file));
      };
      const byGame = Object.fromEntries(games.map((game) => [game, filesOf(game)]));
      const inline = script([...new Set(joining.flatMap(filesOf))], byGame).replace(/\s+/g, ' ');
      const [manifest] = /<link rel="manifest"[^>]*>/.exec(html) ?? [];
      if (!manifest) throw new Error('The page has no manifest yet.');
      // A frame drawn before the script has run would be empty, and only delay it.
      const page = html.replace(manifest, '').replace('<script type="module"', '$& blocking="render"');
      // Before the style sheet, which it would otherwise wait for.
      return page.replace('<link rel="stylesheet"', `${manifest}\n    <script>${inline}</script>\n    $&`);
    },
  },
});
