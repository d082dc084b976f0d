// What a world's folder may hold.

/** Beside the Markdown of the app's own folder. See manifest.ts. */
export const MANIFEST = 'Brass Mirror.json';

/** In bytes: `text` for the Markdown, and `picked` for all the files as they lie and again for the pictures among them. */
export const FOLDER_LIMITS = { files: 10_000, text: 10_000_000, picked: 100_000_000 } as const;

export interface TextFile {
  path: string;
  text: string;
}

export interface PictureFile {
  path: string;
  bytes: Uint8Array;
}

export interface Skipped {
  path: string;
  why: 'too-long' | 'unreadable' | 'not-markdown' | 'no-page';
}
