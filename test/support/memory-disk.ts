import { checksum } from '../../src/storage/checksum.ts';

/** The in-memory twin of a table's IndexedDB rows. Set `failure` to an error to make writes fail. */
export class MemoryDisk {
  rows = [];
  spareRows = [];
  events = 0;
  failure = null;
  #seq = 0;
  #compacted = 0;
  #count = 0;

  get lastSeq() {
    return this.#seq;
  }

  async read(seq) {
    return {
      rows: this.rows.filter((row) => row.seq > seq),
      events: this.events,
      lacksRows: this.rows.length < this.#count,
    };
  }

  async spares() {
    return [...this.spareRows];
  }

  async append(updates, events) {
    if (this.failure) throw this.failure;
    this.#add(updates, Math.max(events, this.events));
  }

  async compact(seq, whole, events) {
    if (this.failure) throw this.failure;
    this.rows = this.rows.filter((row) => row.seq > seq);
    this.spareRows = this.spareRows.filter((row) => row.seq > Math.min(this.#compacted, seq));
    this.#compacted = seq;
    this.#count = this.rows.length;
    this.#add(whole, events);
  }

  #add(updates, events) {
    const rows = updates.map((bytes) => ({ seq: ++this.#seq, bytes, sum: checksum(bytes) }));
    this.rows.push(...rows);
    this.spareRows.push(...rows);
    this.#count += rows.length;
    this.events = events;
  }
}

const keyOf = ({ kind, id }) => `${kind} ${id}`;

/** The same for a table's private entries, and for those that are written ahead to localStorage. */
export class MemoryPrivateDisk {
  entries = new Map();
  ahead = new Map();
  failure = null;

  read = async () => [...this.entries.values()];
  writeAhead = (entry) => void this.ahead.set(keyOf(entry), entry);
  writtenAhead = () => [...this.ahead.values()];

  write = async (entries) => {
    if (this.failure) throw this.failure;
    for (const entry of entries) {
      const key = keyOf(entry);
      if (this.ahead.get(key)?.time <= entry.time) this.ahead.delete(key);
      if (this.entries.get(key)?.time > entry.time) continue;
      if (entry.json === null) this.entries.delete(key);
      else this.entries.set(key, entry);
    }
  };
}

/** The same for a table's pictures. */
export class MemoryPictureDisk {
  rows = new Map();
  failure = null;

  list = async () => new Map([...this.rows].map(([hash, { unusedSince }]) => [hash, unusedSince]));
  read = async (hash) => this.rows.get(hash)?.bytes;
  mark = async (hash, unusedSince) => void Object.assign(this.rows.get(hash) ?? {}, { unusedSince });
  remove = async (hash) => void this.rows.delete(hash);

  write = async (hash, bytes) => {
    if (this.failure) throw this.failure;
    this.rows.set(hash, { bytes, unusedSince: 0 });
  };
}
