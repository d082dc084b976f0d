import type { Plugin } from 'vite';

// The two keys are written by src/ui/shell/place.ts.
const script = (joining: string[], games: Record<string, string[]>): string => `{
  const fetchAhead = (files) => files.forEach((href) => document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href })));
  const recall = (key) => JSON.parse(localStorage.getItem('brass-mirror ' + key));
  try {
    const [page, table] = (location.hash.slice(2) || recall('place')).split('/');
    if (page === 'join') fetchAhead(${JSON.stringify(joining)});
    else if (page === 't' && table === recall('game')[0]) fetchAhead(${JSON.stringify(games)}[recall('game')[1]]);
  } catch {}
}`;

/** Has the page itself ask for the chunks that an invite or the last table will need, before its script can. */
export const headStart = ({ joining, games }: { joining: string[]; games: string[] }): Plugin => ({
  name: 'head-start',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const filesOf = (name: string): string[] => {
      const chunk = chunks.find((other) => other.name === name);
      if (!chunk) throw new Error(`The build has no chunk called ${name}.`);
      return [chunk.fileName, ...chunk.imports].filter((file) => !html.includes(file));
    };
    const byGame = Object.fromEntries(games.map((game) => [game, filesOf(game)]));
    const inline = script([...new Set(joining.flatMap(filesOf))], byGame).replace(/\s+/g, ' ');
    // Before the style sheet, which it would otherwise wait for.
    return html.replace('<link rel="stylesheet"', `<script>${inline}</script>\n    $&`);
  },
});
