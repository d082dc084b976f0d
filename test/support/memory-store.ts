import { MemoryDisk, MemoryPictureDisk, MemoryPrivateDisk } from './memory-disk.ts';

/** The in-memory twin of a phone's IndexedDB. */
export class MemoryStore {
  records = new Map();
  /** What was stored when each table's checkpoint was last read. */
  rowsAtCheckpoint = new Map();
  #disks = new Map();
  #privateDisks = new Map();
  #pictureDisks = new Map();
  #checkpoints = new Map();

  all = async () => [...this.records.values()];
  find = async (id) => this.records.get(id);
  holding = async ({ id, device }) => (this.records.get(id)?.device === device ? 'held' : 'removed');
  putBack = async () => {};
  persist = async () => {};

  add = async (record, contents) => {
    if (this.records.has(record.id)) return false;
    this.records.set(record.id, record);
    if (contents) await this.disk(record).append([contents.whole], contents.events);
    return true;
  };

  change = async (id, changes) => {
    if (!this.records.has(id)) throw new DOMException('The table is not on this phone.');
    this.records.set(id, { ...this.records.get(id), ...structuredClone(changes) });
  };

  remove = async (id) => {
    for (const things of [this.records, this.#disks, this.#privateDisks, this.#pictureDisks, this.#checkpoints])
      things.delete(id);
  };

  disk = ({ id }) => {
    if (!this.#disks.has(id)) this.#disks.set(id, new MemoryDisk());
    return this.#disks.get(id);
  };

  privateDisk = ({ id }) => {
    if (!this.#privateDisks.has(id)) this.#privateDisks.set(id, new MemoryPrivateDisk());
    return this.#privateDisks.get(id);
  };

  pictureDisk = ({ id }) => {
    if (!this.#pictureDisks.has(id)) this.#pictureDisks.set(id, new MemoryPictureDisk());
    return this.#pictureDisks.get(id);
  };

  saveCheckpoint = async (checkpoint, seq) => {
    if (this.disk({ id: checkpoint.table }).lastSeq === seq)
      this.#checkpoints.set(checkpoint.table, { ...checkpoint, seq });
  };

  /** Any update stored since has done away with it. */
  readCheckpoint = async (id, build) => {
    const checkpoint = this.#checkpoints.get(id);
    const { lastSeq, rows } = this.disk({ id });
    if (checkpoint?.build !== build || checkpoint.seq !== lastSeq) return null;
    this.rowsAtCheckpoint.set(id, [...rows]);
    return checkpoint.json;
  };
}
