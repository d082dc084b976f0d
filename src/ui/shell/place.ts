import { recall, remember } from '../kit/remembered.ts';
import { go, route } from '../kit/router.ts';

/** Reopens the table where it was. Only paths inside a table are kept: an invite's holds a key. The hall has no way out. */
export function resumePlace(): void {
  const place = recall('place', '');
  if (place && location.hash === '') go(place, 'replace');
  route.subscribe((path) => remember('place', path[0] === 't' && path[2] !== 'hall' ? path.join('/') : undefined));
}
