#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { banner } from './banner.ts';
import { usualData } from './data-folder.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { startServer } from './server.ts';

// This file runs from dist-server/, which sits beside dist/.
const root = fileURLToPath(new URL('../dist', import.meta.url));

const warn = (message: string): void => console.error(`brass-mirror: ${message}`);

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
  const { port, data } = await startServer({ ...options, root, usualData, warn }).catch((error) => {
    throw new Error(explain(error, options));
  });
  return banner({ ...options, port, data: data ?? undefined }, networkInterfaces());
}

try {
  const options = readOptions(process.argv.slice(2));
  console.log(options.help ? HELP : await serve(options));
} catch (error) {
  warn(`${(error as Error).message}\nSee --help for the options.`);
  process.exitCode = 1;
}
