import ical from 'ical-generator';

/** Nobody is asked how long a session is, and most are about this. */
const SESSION_MS = 3 * 3_600_000;

/** The same date at the same table is the same entry, however often it is opened. */
export function calendarFile(table: string, summary: string, at: number): string {
  const event = { id: `${table}-${at}`, summary, start: new Date(at), end: new Date(at + SESSION_MS) };
  return ical({ prodId: '//Brass Mirror//Brass Mirror//EN', events: [event] }).toString();
}
