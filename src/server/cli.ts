#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { banner } from './banner.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { startServer } from './server.ts';

// This file runs from dist-server/, which sits beside dist/.
const root = fileURLToPath(new URL('../dist', import.meta.url));

function explain({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `${host} is not an address of this computer. Write --host alone to listen on all of them.`;
  }
  return message;
}

async function serve(options: Options): Promise<string> {
  if (!existsSync(join(root, 'index.html'))) throw new Error(`The app is not built in ${root}. Run "npm run build".`);
  const { port } = await startServer({ ...options, root }).catch((error) => {
    throw new Error(explain(error, options));
  });
  return banner({ ...options, port }, networkInterfaces());
}

try {
  const options = readOptions(process.argv.slice(2));
  console.log(options.help ? HELP : await serve(options));
} catch (error) {
  console.error(`brass-mirror: ${(error as Error).message}\nSee --help for the options.`);
  process.exitCode = 1;
}
