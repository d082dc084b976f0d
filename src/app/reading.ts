import { say } from '../log/message.ts';
import type { Decoded } from '../oracle/import/decode.ts';
import type { ImportRequest, ImportResult } from '../oracle/import/read.ts';
import type { ProgrammeRequest, ProgrammeResult } from './convention/programme.ts';
import type { OpenedFolder, PickedFile } from './open-folder.ts';

const FAILED = say('import.failed');

/** Gives a function that abandons the work. */
function inWorker<Result>(request: unknown, failure: Result, done: (result: Result) => void): () => void {
  const worker = new Worker(new URL('./reading.worker.ts', import.meta.url), { type: 'module' });
  const finish = (result: Result): void => {
    worker.terminate();
    done(result);
  };
  worker.addEventListener('message', ({ data }) => finish(data));
  worker.addEventListener('error', () => finish(failure));
  worker.postMessage(request);
  return () => worker.terminate();
}

/** Reads tables in a worker, so that the screen stays alive. */
export const startImport = (request: ImportRequest, done: (result: ImportResult) => void): (() => void) =>
  inWorker(request, { refusal: FAILED }, done);

/** The same for a world's files. */
export const openFolderAside = (files: PickedFile[]): Promise<OpenedFolder> =>
  new Promise((done) => inWorker<OpenedFolder>(files, { refused: 'damaged' }, done));

export const decodeAside = (bytes: Uint8Array): Promise<Decoded> =>
  new Promise((done) => inWorker<Decoded>(bytes, { refusal: FAILED }, done));

export const startProgramme = (request: ProgrammeRequest, done: (result: ProgrammeResult) => void): (() => void) =>
  inWorker(request, { refusal: FAILED }, done);
