import { leaveTable, PhoneLeft, SeatTaken } from '../../table/seats.ts';
import { isInReach } from './people.ts';
import type { TableRuntime } from './runtime.ts';

/**
 * - `told`: a phone that stays has it on disk, or a relay keeps it for them. Also when there is nobody to tell.
 * - `untold`: it reached nobody in time.
 * - `needed`: those who had the rest have left meanwhile.
 */
export type Farewell = 'told' | 'untold' | 'needed';

const LOOK_MS = 200;
/** Long enough for a phone that is awake to answer, or to say that it is leaving too. */
const CROSSING_MS = 1_600;
/** Longer than a silent phone takes to be out of reach. */
const PATIENCE_MS = 12_000;

/** Tells the others that this phone is about to remove the table. It removes nothing itself. */
export async function sayFarewell(table: TableRuntime, pause: (ms: number) => Promise<unknown>): Promise<Farewell> {
  const [log, sharing, { device }] = [table.log, table.sharing.peek(), table.record.peek()];
  if (!log || !sharing) return 'told';
  const before = sharing.sync.status();
  const isAlone = before.phones.length === 0 && Object.keys(log.state.phones).every((other) => other === device);
  if (isAlone) return 'told';
  const wasCovered = before.phones.length > 0 && before.onlyHere === 0;
  if (!log.state.left[device]) table.act(leaveTable());
  for (let waited = 0; waited < PATIENCE_MS; waited += LOOK_MS) {
    await pause(LOOK_MS);
    const { phones, onlyHere, isPosted } = sharing.sync.status();
    // One that had said its own farewell first would either be left out of these, or have news.
    if (phones.some(({ lacks, hasNews }) => lacks === 0 && hasNews === 0)) return 'told';
    if (wasCovered && onlyHere > 1) return 'needed';
    if (isPosted && waited >= CROSSING_MS && !phones.some(isInReach)) return 'told';
  }
  return 'untold';
}

/** Takes a farewell back, by sitting down again. */
export function stay(table: TableRuntime): void {
  const [log, { device }] = [table.log, table.record.peek()];
  if (!log?.state.left[device]) return;
  const seat = log.standing.findLast((event) => PhoneLeft.is(event) && event.device === device)?.seat;
  const kept = seat && (log.state.merged[seat] ?? seat);
  if (kept && log.state.seats[kept]) table.act(() => [SeatTaken.create({ seat: kept })]);
}
