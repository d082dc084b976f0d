import { readInvite } from '../../sync/invite.ts';
import { fetchApp } from './download.ts';
import { workOffline } from './updates.ts';

/** Gets the app onto the phone. An invite names its game, whose code then comes first. */
export function startArrival(): void {
  const reading = readInvite(location.hash);
  void workOffline();
  void fetchApp(reading.ok ? reading.invite.game : undefined);
}
