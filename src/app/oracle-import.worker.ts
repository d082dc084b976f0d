import { type ImportRequest, readTables } from '../oracle/import/read.ts';
import { openScenario } from './library/scenario-file.ts';
import { openFolder, type PickedFile } from './open-folder.ts';

type Request = ImportRequest | PickedFile[] | { scenario: Blob | string };

async function read(request: Request): Promise<unknown> {
  if (Array.isArray(request)) return openFolder(request);
  return 'scenario' in request ? openScenario(request.scenario) : readTables(request);
}

// Every file that people write is read here, since only this worker holds the means to tell a text's encoding.
addEventListener('message', ({ data }: MessageEvent<Request>) =>
  read(data).then((result) => postMessage(result), reportError),
);
