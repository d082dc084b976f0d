export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;

export const TOO_LARGE = 'This is over the limit of 5 MB. Split it, and import the parts one at a time.';

/** What a file that is not Unicode may be, by the name that the preview shows. */
export const LEGACY_ENCODINGS = {
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
  gbk: 'Chinese',
  'euc-kr': 'Korean',
};

export type LegacyEncoding = keyof typeof LEGACY_ENCODINGS;
