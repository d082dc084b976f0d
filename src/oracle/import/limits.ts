export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;

export const TOO_LARGE = 'This is over the limit of 5 MB. Split it, and import the parts one at a time.';
