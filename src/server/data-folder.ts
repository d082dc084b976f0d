import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { isDamage, LetterStore } from './letter-store.ts';

/** By port, because that is how phones tell one relay on this computer from another. */
export const usualData = (port: number | string): string =>
  join(envPaths('brass-mirror', { suffix: '' }).data, String(port));

/** The process that still uses the folder, if any. One that listened where this one now does has ended. */
function rivalIn(ownerFile: string, address: string): number | null {
  try {
    const owner = JSON.parse(readFileSync(ownerFile, 'utf8'));
    if (owner.address === address || owner.pid === process.pid) return null;
    // Signal 0 only asks whether there is such a process.
    process.kill(owner.pid, 0);
    return owner.pid;
  } catch {
    return null;
  }
}

const FILE = 'mailbox.sqlite';

/** Moves a damaged mailbox out of the way, in place of any earlier one, and gives the words to say so. */
export function setAside(folder: string, why: string): string {
  const [file, aside] = [join(folder, FILE), join(folder, `damaged-${FILE}`)];
  for (const ending of ['', '-wal']) {
    rmSync(aside + ending, { force: true });
    if (existsSync(file + ending)) renameSync(file + ending, aside + ending);
  }
  return `${file} is damaged (${why}). It is set aside as ${aside}, and phones will fill a new mailbox.`;
}

/** Takes the folder for the relay that listens at `address`. Throws an error that is fit to show. */
export function openLetters(folder: string, address: string, warn: (message: string) => void): LetterStore {
  const [ownerFile, file] = [join(folder, 'owner.json'), join(folder, FILE)];
  const rival = rivalIn(ownerFile, address);
  if (rival !== null) {
    throw new Error(
      `${folder} is in use by process ${rival}. Stop it, or choose another folder with --data. If that is no relay, delete ${ownerFile}.`,
    );
  }
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(ownerFile, JSON.stringify({ pid: process.pid, address }));
    // SQLite's lock is a folder here, which outlives a process that is killed.
    rmSync(`${file}.lock`, { recursive: true, force: true });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot write to the folder ${folder} (${code}). Choose another with --data.`);
  }
  try {
    return new LetterStore(file);
  } catch (error) {
    const { message } = error as Error;
    if (!isDamage(error)) throw new Error(`Cannot open ${file}: ${message}. Choose another folder with --data.`);
    warn(setAside(folder, message));
    return new LetterStore(file);
  }
}
