import type { Plugin } from 'vite';

/** With an invite in the address, the page itself asks for the named chunks, a round trip before its script could. */
export const headStart = (names: string[]): Plugin => ({
  name: 'head-start',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const named = chunks.filter(({ name }) => names.includes(name));
    if (named.length !== names.length) throw new Error(`The build lacks one of ${names.join(', ')}.`);
    const files = [...new Set(named.flatMap(({ fileName, imports }) => [fileName, ...imports]))];
    const script = `if (location.hash.startsWith('#/join/')) for (const href of ${JSON.stringify(files)}) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));`;
    // Before the style sheet, which it would otherwise wait for.
    return html.replace('<link rel="stylesheet"', `<script>${script}</script>\n    $&`);
  },
});
