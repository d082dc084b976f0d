import type { Replica } from '../replica/replica.ts';
import { covers, toPairs, updateSince, type Vector, vectorOf } from '../replica/vector.ts';
import { ID_BYTES, type Id, idFromBytes } from '../table/ids.ts';
import type { TableKey } from './invite.ts';
import { MAX_PHONES, type Report, type Signal, sealMessage } from './message.ts';
import { isSure, type Roster } from './roster.ts';
import { Stored } from './summary.ts';
import type { World } from './world.ts';

export interface ReportWish extends Pick<Report, 'hello' | 'away' | 'near'> {
  /** Carry everything past this. Without it, the report carries no events. */
  base?: Vector;
  /** Name every writer. */
  isWhole?: boolean;
}

interface Self {
  table: TableKey;
  device: Id;
  replica: Replica;
  roster: Roster;
  world: World;
}

/** This page's voice: it writes and seals everything that the page says. */
export class Reporter {
  readonly page: Id;
  readonly stored = new Stored();
  seat: Id | undefined;
  /** False until the disk has first answered: a report before that would read as a wiped phone's. */
  isReady = false;
  isRekeyed = false;
  readonly #self: Self;
  readonly #loaded: number;
  #serial = 0;

  constructor(self: Self) {
    this.#self = self;
    this.page = idFromBytes(self.world.random(ID_BYTES));
    this.#loaded = self.world.now();
  }

  /** What the replica holds, on disk yet or not. */
  get held(): Vector {
    return vectorOf(this.#self.replica);
  }

  report({ base, isWhole = false, hello, away, near }: ReportWish): Uint8Array {
    const { table, device, replica, roster, world } = this.#self;
    const { held } = this;
    const inStep = roster.all.filter(({ vector }) => covers(vector, this.stored.vector));
    const unsure = roster.all.filter((phone) => !isSure(phone));
    const report: Report = {
      kind: 'report',
      page: this.page,
      serial: ++this.#serial,
      device,
      seat: this.seat,
      loaded: this.#loaded,
      stored: this.stored.summary(isWhole),
      hello: hello || undefined,
      away: away || undefined,
      rekeyed: this.isRekeyed || undefined,
      ask: some(unsure.map((phone) => phone.device)),
      also: some(inStep.map((phone) => ({ device: phone.device, seat: phone.seat }))),
      near: some(near ?? []),
      direct: world.peerConnection ? true : undefined,
    };
    if (base && !covers(base, held)) {
      report.base = toPairs(base).filter(([writer, clock]) => clock < (held.get(writer) ?? 0));
      report.update = updateSince(replica, base);
    }
    return sealMessage(table, report, world.random);
  }

  signal(signal: Omit<Signal, 'page' | 'serial'>): Uint8Array {
    const { table, world } = this.#self;
    return sealMessage(table, { ...signal, page: this.page, serial: ++this.#serial }, world.random);
  }
}

const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items.slice(0, MAX_PHONES) : undefined);
