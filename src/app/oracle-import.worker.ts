import { type ImportRequest, readTables } from '../oracle/import/read.ts';
import { openFolder, type PickedFile } from './open-folder.ts';

// A folder is opened here too, since only this worker holds the means to tell a text's encoding.
addEventListener('message', ({ data }: MessageEvent<ImportRequest | PickedFile[]>) =>
  postMessage(Array.isArray(data) ? openFolder(data) : readTables(data)),
);
