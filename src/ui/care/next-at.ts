/** A time that has only just passed means today's, and not tomorrow's. */
const GRACE_MS = 60 * 60_000;

const MINUTE_MS = 60_000;

/** When this phone's clock next says "22:30", or jumps past it as the clocks go forward. */
export function nextAt(time: string, now: number): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const from = new Date(now - GRACE_MS);
  const after = (days: number): number => {
    const date = new Date(from.getFullYear(), from.getMonth(), from.getDate() + days, hours, minutes);
    const isSkipped = date.getHours() * 60 + date.getMinutes() > hours * 60 + minutes;
    let at = date.getTime();
    while (isSkipped && new Date(at - MINUTE_MS).getTimezoneOffset() === date.getTimezoneOffset()) at -= MINUTE_MS;
    return at;
  };
  return after(0) < from.getTime() ? after(1) : after(0);
}
