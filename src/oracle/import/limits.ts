import { say, stored } from '../../log/message.ts';

export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;

export const TOO_LARGE = say('import.tooLarge');

export const NAMELESS_LINK = stored('(a link)');
export const UNNAMED = stored('Pasted deck');

/** What a file that is not Unicode may be, by the name that the preview shows. */
export const LEGACY_ENCODINGS = {
  'windows-1252': say('import.letters.windows-1252'),
  macintosh: say('import.letters.macintosh'),
  'windows-1250': say('import.letters.windows-1250'),
  'iso-8859-2': say('import.letters.iso-8859-2'),
  'windows-1251': say('import.letters.windows-1251'),
  'koi8-r': say('import.letters.koi8-r'),
  shift_jis: say('import.letters.shift_jis'),
  'euc-jp': say('import.letters.euc-jp'),
  gbk: say('import.letters.gbk'),
  big5: say('import.letters.big5'),
  'euc-kr': say('import.letters.euc-kr'),
};

export type LegacyEncoding = keyof typeof LEGACY_ENCODINGS;
