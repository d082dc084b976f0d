// One event in iCalendar (RFC 5545). A library for it weighs more than the rest of the recap.

/** Nobody is asked how long a session is, and most are about this. */
const SESSION_MS = 3 * 3_600_000;

/** "20270107T160000Z". */
const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

/** A line may have 75 bytes, and a character up to four. */
const folded = (line: string): string => line.replace(/.{18}(?=.)/gu, '$&\r\n ');

/** The same date at the same table is the same entry, however often it is opened. */
export function calendarFile(table: string, summary: string, at: number, now: number): string {
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Brass Mirror//Brass Mirror//EN',
    'BEGIN:VEVENT',
    `UID:${table}-${at}`,
    `DTSTAMP:${stamp(now)}`,
    `DTSTART:${stamp(at)}`,
    `DTEND:${stamp(at + SESSION_MS)}`,
    folded(`SUMMARY:${summary.replace(/[\\;,]/g, '\\$&').replace(/[\p{Cc}\s]+/gu, ' ')}`),
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ].join('\r\n');
}
