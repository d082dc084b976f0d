/** A time that has only just passed means today's, and not tomorrow's. */
const GRACE_MS = 60 * 60_000;

/** When this phone's clock next says "22:30". */
export function nextAt(time: string, now: number): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const date = new Date(now - GRACE_MS);
  if (date.setHours(hours, minutes, 0, 0) < now - GRACE_MS) date.setDate(date.getDate() + 1);
  return date.getTime();
}
