import type { Id } from '../log/ids.ts';
import { countAhead, covers, NOTHING, toPairs, union, type Vector } from '../replica/vector.ts';
import type { Memory } from './memory.ts';
import type { Report, Summary } from './message.ts';
import { resolve } from './summary.ts';

/** Another device at the table, as this one last heard of it. */
export interface Phone {
  device: Id;
  seat?: Id;
  /** It has at least this on disk. */
  vector: Vector;
  /** How many events it said that it has: more than `vector` holds while its summary is not worked out. */
  count: number;
  page?: Id;
  serial: number;
  loaded: number;
  heardAt: number;
  /** It has moved to a newer key. */
  rekeyed?: boolean;
  forwarded?: string;
  /** Its last report asked for this phone's whole vector. */
  isAsking?: boolean;
  /** What it last said that it has, while that is not worked out. */
  unresolved?: Summary;
}

const MAX_KNOWN = 128;

export interface News {
  phone: Phone;
  /** Its holdings or seat differ from what was known. */
  hasMoved: boolean;
  /** Other devices of which it brought news. */
  hearsay: Id[];
  /** It is new, has lost events, asks a question or raises one: what was sent so far does not serve it. */
  needsAnswer: boolean;
}

export const isSure = (phone: Phone): boolean => phone.count <= countAhead(phone.vector);

/** How many of that phone's events are certainly not in `mine`. */
export const countNews = (phone: Phone, mine: Vector): number =>
  Math.max(countAhead(phone.vector, mine), phone.count - countAhead(mine));

/** Who has what. */
export class Roster {
  /** Some phone has said that the table has a newer key. From then on no event is sent under this one. */
  isKeyOld: boolean;
  readonly #me: Id;
  readonly #phones = new Map<Id, Phone>();

  constructor(me: Id, { phones, isKeyOld }: Memory) {
    this.#me = me;
    this.isKeyOld = isKeyOld ?? phones.some(({ rekeyed }) => rekeyed);
    for (const phone of phones) this.#phones.set(phone.device, { ...phone, vector: NOTHING.with(phone.vector) });
  }

  get all(): Phone[] {
    return [...this.#phones.values()];
  }

  get(device: Id | undefined): Phone | undefined {
    return device === undefined ? undefined : this.#phones.get(device);
  }

  /** Null for this device's own reports, and for one older than what is known. `isLive`: it was sent just now. */
  hear(report: Report, mine: Vector, isLive: boolean, sentAt: number): News | null {
    const { device, seat, page, serial, loaded, stored, rekeyed } = report;
    const before = this.#phones.get(device);
    if (device !== this.#me && (rekeyed || report.oldKey)) this.isKeyOld = true;
    if (device === this.#me || (before && isOutdated(report, before, isLive))) return null;
    // A phone that was wiped reports less than it had, and is believed.
    const kept = before && stored.count >= before.count ? before.vector : NOTHING;
    const exact = resolve(stored, [kept, mine]);
    const vector = exact ?? union([kept, NOTHING.with(stored.entries)]);
    const isAsking = report.ask?.includes(this.#me) ?? false;
    const phone: Phone = { device, seat, vector, count: stored.count, page, serial, loaded, heardAt: sentAt, rekeyed };
    Object.assign(phone, { isAsking, forwarded: report.forwarded, unresolved: exact ? undefined : stored });
    this.#phones.set(device, phone);
    const hearsay = (report.also ?? [])
      .filter((other) => this.#hearOf(other, vector, sentAt))
      .map((other) => other.device);
    // Past the limit, a phone that seems new may only have been forgotten. To answer it would never end.
    if (this.#forgetOldest()) return { phone, hearsay: [], hasMoved: false, needsAnswer: false };
    if (!before) return { phone, hearsay, hasMoved: true, needsAnswer: true };
    const hasLost = !covers(vector, before.vector);
    return {
      phone,
      hearsay,
      hasMoved: hasLost || before.count !== phone.count || before.seat !== seat,
      needsAnswer: hasLost || isSure(phone) !== isSure(before) || (isAsking && !before.isAsking),
    };
  }

  /** This phone has caught up, and may now hold just what another said that it does. */
  reconsider(mine: Vector): void {
    for (const phone of this.#phones.values()) {
      const exact = phone.unresolved && resolve(phone.unresolved, [mine]);
      if (exact) Object.assign(phone, { vector: union([phone.vector, exact]), unresolved: undefined });
    }
  }

  remember(): Memory['phones'] {
    return this.all.map(({ isAsking: _, unresolved: __, ...phone }) => ({ ...phone, vector: toPairs(phone.vector) }));
  }

  /** Returns whether that was news. */
  #hearOf({ device, seat }: { device: Id; seat?: Id }, holds: Vector, now: number): boolean {
    if (device === this.#me) return false;
    const before = this.#phones.get(device) ?? {
      device,
      vector: NOTHING,
      count: 0,
      serial: 0,
      loaded: 0,
      heardAt: now,
    };
    if (this.#phones.has(device) && covers(before.vector, holds)) return false;
    const vector = union([before.vector, holds]);
    const count = Math.max(before.count, countAhead(vector));
    this.#phones.set(device, { ...before, seat: seat ?? before.seat, vector, count, heardAt: now });
    return true;
  }

  /** Returns whether any had to go. */
  #forgetOldest(): boolean {
    if (this.#phones.size <= MAX_KNOWN) return false;
    const byAge = this.all.sort((a, b) => b.heardAt - a.heardAt);
    for (const { device } of byAge.slice(MAX_KNOWN)) this.#phones.delete(device);
    return true;
  }
}

function isOutdated(report: Report, known: Phone, isLive: boolean): boolean {
  if (report.page === known.page) return report.serial <= known.serial;
  return !isLive && report.loaded < known.loaded && report.stored.count <= known.count;
}
