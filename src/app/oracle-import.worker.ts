import { type ImportRequest, readTables } from '../oracle/import/read.ts';
import { openProgramme, type ProgrammeRequest } from './convention/programme.ts';

addEventListener('message', ({ data }: MessageEvent<ImportRequest | ProgrammeRequest>) =>
  postMessage('programme' in data ? openProgramme(data) : readTables(data)),
);
