export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;

export const TOO_LARGE = 'This is over the limit of 5 MB. Split it, and import the parts one at a time.';

/** What a file that is not Unicode may be, by the name that the preview shows. */
export const LEGACY_ENCODINGS = {
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1251': 'Cyrillic',
  'koi8-r': 'Cyrillic (KOI8)',
  shift_jis: 'Japanese',
  'euc-jp': 'Japanese (EUC)',
  gbk: 'Chinese',
  big5: 'Chinese (Big5)',
  'euc-kr': 'Korean',
};

export type LegacyEncoding = keyof typeof LEGACY_ENCODINGS;
