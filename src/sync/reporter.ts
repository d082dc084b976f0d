import { ID_BYTES, type Id, idFromBytes } from '../log/ids.ts';
import type { Replica } from '../replica/replica.ts';
import type { Slice } from '../replica/span.ts';
import { covers, type Pairs, type Vector } from '../replica/vector.ts';
import type { TableKey } from './invite.ts';
import { MAX_PHONES, type PictureMessage, type Report, type Signal, sealMessage } from './message.ts';
import type { Platform } from './platform.ts';
import { isSure, type Roster } from './roster.ts';
import { StoredVector } from './summary.ts';

/** What a phone says of its own routes. */
export type RouteInfo = Pick<Report, 'away' | 'near' | 'linked' | 'relays' | 'failing' | 'rationed'>;

export interface ReportOptions extends RouteInfo, Pick<Report, 'hello'> {
  /** The events to carry. */
  slice?: Slice;
  /** Name every writer. */
  isWhole?: boolean;
  /** Keep its lists short, to leave room for the events. */
  isTerse?: boolean;
}

const TERSE_ITEMS = 8;

interface Self {
  table: TableKey;
  device: Id;
  replica: Replica;
  roster: Roster;
  platform: Platform;
  forward?(): string | undefined;
}

/** This page's voice: it writes and seals everything that the page says. */
export class Reporter {
  readonly page: Id;
  readonly stored = new StoredVector();
  seat: Id | undefined;
  /** False until the disk has first answered: a report before that would read as a wiped phone's. */
  isReady = false;
  seemsApart = false;
  /** It wants no direct links, so it passes for a phone that has no WebRTC. */
  avoidsLinks = false;
  readonly #self: Self;
  readonly #loaded: number;
  #serial = 0;

  constructor(self: Self) {
    this.#self = self;
    this.page = idFromBytes(self.platform.random(ID_BYTES));
    this.#loaded = self.platform.now();
  }

  /** What the replica holds, on disk yet or not. */
  get held(): Vector {
    return this.#self.replica.held;
  }

  slice(base: Vector, limit: number): Slice {
    return this.#self.replica.slice(base, limit);
  }

  report({ slice, isWhole = false, isTerse, hello, away, ...lists }: ReportOptions): Uint8Array {
    const { table, roster, platform } = this.#self;
    const some = <Item>(items: Item[] = []): Item[] | undefined =>
      items.length > 0 ? items.slice(0, isTerse ? TERSE_ITEMS : MAX_PHONES) : undefined;
    const inStep = roster.all.filter(({ vector }) => covers(vector, this.stored.vector));
    const unsure = roster.all.filter((phone) => !isSure(phone)).sort((a, b) => b.heardAt - a.heardAt);
    const base = slice?.span.flatMap(([writer, from]): Pairs => (from > 0 ? [[writer, from]] : []));
    const report: Report = {
      ...this.#head(isWhole && !isTerse),
      hello: hello || undefined,
      away: away || undefined,
      oldKey: roster.isKeyOld || undefined,
      ask: some(unsure.map((phone) => phone.device)),
      also: some(inStep.map((phone) => ({ device: phone.device, seat: phone.seat }))),
      near: some(lists.near),
      linked: lists.linked?.slice(0, MAX_PHONES),
      relays: some(lists.relays),
      failing: some(lists.failing),
      rationed: some(lists.rationed),
      direct: platform.peerConnection && !this.avoidsLinks ? true : undefined,
      apart: this.seemsApart || undefined,
      ...(slice?.span.length && { base, update: slice.update }),
    };
    return sealMessage(table, report, platform.random);
  }

  /** A part of the backlog. It is read long after, so it says next to nothing of its sender. */
  part({ update }: Slice): Uint8Array {
    const head = this.#head(false);
    const report = { ...head, stored: { ...head.stored, entries: [] }, update };
    return sealMessage(this.#self.table, report, this.#self.platform.random);
  }

  /** The last word under a key. */
  farewell(oldKey: TableKey): Uint8Array {
    const report = { ...this.#head(false), away: true, rekeyed: true, forwarded: this.#self.forward?.() };
    return sealMessage(oldKey, report, this.#self.platform.random);
  }

  signal(signal: Omit<Signal, 'page' | 'serial'>): Uint8Array {
    const { table, platform } = this.#self;
    return sealMessage(table, { ...signal, page: this.page, serial: ++this.#serial }, platform.random);
  }

  pictures(message: Omit<PictureMessage, 'kind' | 'page' | 'serial'>): Uint8Array {
    const { table, platform } = this.#self;
    return sealMessage(
      table,
      { kind: 'pictures', ...message, page: this.page, serial: ++this.#serial },
      platform.random,
    );
  }

  #head(isWhole: boolean): Report {
    const { page, seat } = this;
    const stored = this.stored.summary(isWhole);
    const { device } = this.#self;
    return { kind: 'report', page, serial: ++this.#serial, device, seat, loaded: this.#loaded, stored };
  }
}
