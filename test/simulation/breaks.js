/** Real mechanisms, and an edit to the source that breaks each. The simulation must catch every one. */
export const BREAKS = {
  // A write that fails is dropped, not tried again.
  retry: ['src/storage/journal.ts', 'this.#mustRewrite ||= isRewrite;', 'this.#queue.splice(0, batch.length);'],
  // An event that arrives late is folded last, not in its place.
  order: ['src/log/log.ts', '[...later, ...fresh].sort(byTime)', '[...later, ...fresh]'],
  // A phone tells the others that it has a change before that is on its disk.
  acknowledgement: ['src/sync/table-sync.ts', 'this.#setup.afterStored(() => {', 'queueMicrotask(() => {'],
  // A row's checksum is not looked at.
  checksum: ['src/storage/recovery.ts', 'checksum(bytes) === sum', 'true'],
  // A checkpoint is taken while the screen shows changes that are not stored.
  checkpoint: ['src/app/runtime/upkeep.ts', "journal.saving !== 'saved' || journal.seq", 'journal.seq'],
  // An event's time is the phone's own clock.
  clock: ['src/log/event.ts', 'Math.max(latestSeen + 1, wall)', 'wall'],
  // A phone that posted before it heard of a new key leaves that on the relay.
  withdrawal: ['src/sync/relay/relays.ts', 'this.#owner.roster.isKeyOld) this.#withdraw', 'false) this.#withdraw'],
  // A picture is kept for good, whether or not the table names it.
  pictures: ['src/app/pictures/upkeep.ts', 'await pictures.disk.remove(hash);', ''],
  // With --convention: the tables go out under the world's own key.
  key: ['src/app/convention/sending.ts', 'keyFor(secret, table)', 'world.record.peek().key'],
  // With --convention: a table that has come home once brings nothing more.
  homecoming: [
    'src/app/convention/convention.ts',
    'const events = world.log ?',
    'const events = world.log?.state.convention.sent[ids[0]].home ? { refused: "nothing-new" } : world.log ?',
  ],
};
