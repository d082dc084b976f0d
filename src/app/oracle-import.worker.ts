import { type ImportRequest, readTables } from '../oracle/import/read.ts';

addEventListener('message', ({ data }: MessageEvent<ImportRequest>) => postMessage(readTables(data)));
