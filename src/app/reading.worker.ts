import { decode } from '../oracle/import/decode.ts';
import { type ImportRequest, readTables } from '../oracle/import/read.ts';
import { openProgramme, type ProgrammeRequest } from './convention/programme.ts';
import { openFolder, type PickedFile } from './open-folder.ts';

type Request = ImportRequest | ProgrammeRequest | PickedFile[] | Uint8Array;

function read(request: Request): unknown {
  if (request instanceof Uint8Array) return decode(request);
  if (Array.isArray(request)) return openFolder(request);
  if ('programme' in request) return openProgramme(request);
  return readTables(request);
}

// Every file that people write is read here, since only this worker holds the means to tell a text's encoding.
addEventListener('message', ({ data }: MessageEvent<Request>) => postMessage(read(data)));
