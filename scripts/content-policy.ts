import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "manifest-src 'self'",
  "worker-src 'self'",
  // Relays are editable. A laptop's may be plain ws: at any address, which a browser refuses to an https page anyway.
  "connect-src 'self' wss: ws:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/**
 * A meta tag, so that static hosts have it too. It follows the page's one inline script, and is in
 * force before any module runs. Only in the build: the dev server injects styles.
 */
export const contentPolicy = (): Plugin => ({
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head' },
  ],
});
