import { say } from '../log/message.ts';
import type { ImportRequest, ImportResult } from '../oracle/import/read.ts';
import type { ProgrammeRequest, ProgrammeResult } from './convention/programme.ts';

const FAILED = say('import.failed');

/** Reads tables in a worker, so that the screen stays alive. Gives a function that abandons the work. */
export function startImport(request: ImportRequest, done: (result: ImportResult) => void): () => void;
export function startImport(request: ProgrammeRequest, done: (result: ProgrammeResult) => void): () => void;
export function startImport(request: unknown, done: (result: never) => void): () => void {
  const worker = new Worker(new URL('./oracle-import.worker.ts', import.meta.url), { type: 'module' });
  const finish = (result: unknown): void => {
    worker.terminate();
    done(result as never);
  };
  worker.addEventListener('message', ({ data }) => finish(data));
  worker.addEventListener('error', () => finish({ refusal: FAILED }));
  worker.postMessage(request);
  return () => worker.terminate();
}
