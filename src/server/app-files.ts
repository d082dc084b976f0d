import { realpathSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

export const pathOf = (url = ''): string => url.split('?')[0] ?? '';

/** False for anything missing, hidden, or (by `..` or a link) outside the app's folder. */
function isAppFile(root: string, path: string): boolean {
  try {
    const name = decodeURI(path).replace(/\/$/, '/index.html');
    return !/[/\\]\./.test(name) && realpathSync(join(root, name)).startsWith(realpathSync(root) + sep);
  } catch {
    return false;
  }
}

/** Serves the built app in `root`, and `relay.json`, by which the app knows that this host has a relay. */
export function appFiles(root: string): RequestListener {
  const compress = compression();
  const files = sirv(root, {
    // Looks at the disk on each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
    },
  });

  return (request, response) => {
    const path = pathOf(request.url);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('X-Frame-Options', 'DENY');
    response.setHeader('Vary', 'Accept-Encoding');
    // Nothing here is large enough to resume, and sirv throws on a backwards range.
    delete request.headers.range;
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (path === '/relay.json') {
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-cache' });
      response.end(JSON.stringify({ version: 1, relay: 'relay' }));
    } else if (isAppFile(root, path)) compress(request, response, () => files(request, response));
    else response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');
  };
}
