/** The in-memory twin of a table's IndexedDB rows. Set `failure` to an error to make writes fail. */
export class MemoryDisk {
  rows = [];
  spares = [];
  failure = null;
  #seq = 0;

  async read(seq) {
    return this.rows.filter((row) => row.seq > seq);
  }

  async append(updates) {
    if (this.failure) throw this.failure;
    for (const bytes of updates) this.rows.push({ seq: ++this.#seq, bytes });
    return this.#seq;
  }

  async compact(merge) {
    if (this.failure) throw this.failure;
    const bytes = merge(this.rows);
    this.spares = this.rows;
    this.rows = [{ seq: ++this.#seq, bytes }];
    return this.#seq;
  }
}
