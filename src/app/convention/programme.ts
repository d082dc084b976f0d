// Runs in the import worker, which has the readers of files and spreadsheets.
import type { Message } from '../../log/message.ts';
import { decode } from '../../oracle/import/decode.ts';
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../../oracle/import/limits.ts';
import { type Programme, type ProgrammeRole, readProgramme } from '../../table/convention/programme.ts';
import type { Chosen } from '../../table/roles.ts';

export interface ProgrammeRequest {
  programme: string | Uint8Array;
  roles?: Chosen<ProgrammeRole>;
  locale: string;
}

export type ProgrammeResult = Programme | { refusal: Message };

export function openProgramme({ programme, roles, locale }: ProgrammeRequest): ProgrammeResult {
  if (programme.length > MAX_IMPORT_BYTES) return { refusal: TOO_LARGE };
  const decoded = typeof programme === 'string' ? { text: programme } : decode(programme);
  if ('refusal' in decoded) return decoded;
  const clock = { hour: 'numeric', minute: '2-digit' } as const;
  const [start, end] = [{ weekday: 'short', ...clock } as const, clock].map(
    (one) => new Intl.DateTimeFormat(locale, one),
  );
  return readProgramme(decoded.text, {
    roles,
    formatTime: (time, withDay) => (withDay ? start : end)?.format(time) ?? '',
  });
}
