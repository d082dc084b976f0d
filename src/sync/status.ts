import type { Id } from '../log/ids.ts';
import { countAhead, union, type Vector } from '../replica/vector.ts';
import type { RelayState } from './relay/relay.ts';
import { countNews, isSure, type Phone } from './roster.ts';
import type { Reach } from './routes.ts';

export interface PhoneStatus {
  device: Id;
  seat?: Id;
  /** Changes held here that it is not known to have stored. */
  lacks: number;
  /** Changes that it is known to have and this phone does not. */
  hasNews: number;
  /** False while it has not said exactly what it holds: `lacks` may then be too high, and `hasNews` too low. */
  isSure: boolean;
  reach: Reach;
  /** It had a direct link to this page, and has none now. */
  hasLostLink: boolean;
  /** It has moved to a key that this phone does not have. */
  hasNewKey: boolean;
  /** That key, if it left it for a convention's board. */
  forwarded?: string;
  heardAt: number;
}

export interface RelayStatus {
  url: string;
  state: RelayState;
  reason: string;
}

export interface SyncStatus {
  phones: PhoneStatus[];
  relays: RelayStatus[];
  /** Changes that no other phone is known to have stored. */
  onlyHere: number;
  /** A relay has been seen to keep everything that the others lack. */
  isPosted: boolean;
  /** The invite would open the whole table with every phone off. */
  opensInvite: boolean;
  /** The table has a newer key than this phone's. */
  isKeyOld: boolean;
  /** Some change is known to exist that this phone cannot show yet. */
  isBehind: boolean;
  hasWebRtc: boolean;
}

export function describePhone(phone: Phone, held: Vector, reach: Reach, wasLinked: boolean): PhoneStatus {
  return {
    device: phone.device,
    seat: phone.seat,
    lacks: countAhead(held, phone.vector),
    hasNews: countNews(phone, held),
    isSure: isSure(phone),
    reach,
    hasLostLink: wasLinked && reach !== 'direct',
    hasNewKey: phone.rekeyed ?? false,
    ...(phone.forwarded && { forwarded: phone.forwarded }),
    heardAt: phone.heardAt,
  };
}

export const countOnlyHere = (held: Vector, phones: readonly Phone[]): number =>
  countAhead(held, union(phones.map(({ vector }) => vector)));
