import { createHash } from 'node:crypto';
import { KEPT_FOR_UNDO_MS } from '../../src/app/pictures/upkeep.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { setPicture, showPicture } from '../../src/table/pictures/events.ts';
import { picturesOf } from '../../src/table/pictures/picture.ts';

/** A relay that rations takes three pieces a minute, and a phone asks again after a quarter of an hour. */
const ARRIVAL_SECONDS = 3600;

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('base64url');
const rowsOf = ({ store }, { invite }) => store.pictureDisk(invite).rows;
const namedAt = ({ pages }) => new Set(picturesOf(pages[0].table.state.peek()).map(({ hash }) => hash));

/** Someone adds, moves, shows or removes a picture, or keeps one to themselves. */
export function playPicture(page, run) {
  const { table, phone } = page;
  const { state } = table.log;
  const scenes = Object.values(state.moments).flatMap((moments) => moments.filter(({ kind }) => kind === 'scene'));
  const on = run.pick([...Object.values(state.characters), ...Object.values(state.notes), ...scenes])?.id;
  const act = (action) => {
    const events = table.act(action);
    if (!isRefusal(events)) run.note(events[0].type, phone.name);
  };
  const place = (picture) => act(on && run.roll(3) > 1 ? setPicture(on, picture) : showPicture(picture, 'A map'));
  const [there, picture] = run.pick(Object.entries(state.pictures.on)) ?? [];
  if (there && run.roll(2) === 1)
    return run.pick([() => place(picture), () => act(setPicture(there, null)), () => act(showPicture(null))])();
  const outputLength = run.pick([300, 300, 12_000, 25_000]);
  const bytes = new Uint8Array(createHash('shake256', { outputLength }).update(run.newId()).digest());
  const isSecret = run.roll(4) === 1;
  if (isSecret) run.unrevealed.set(hashOf(bytes), phone);
  table.pictures
    .add({ bytes, width: 4, height: 3 })
    .then((added) => isSecret || run.isHealed || place(added), page.report);
}

/** What one phone has of the table's pictures reaches them all, unaltered, and nothing else does. */
export async function checkPictures(run) {
  const named = [...namedAt(run)];
  const isAstray = (hash) => new Set(run.phones.map((phone) => rowsOf(phone, run).has(hash))).size > 1;
  for (let second = 0; second < ARRIVAL_SECONDS && named.some(isAstray); second += 2) await run.timeline.pass(2_000);
  run.expect(!named.some(isAstray), `a picture never reached every phone: ${named.filter(isAstray)}`);
  for (const phone of run.phones)
    for (const [hash, { bytes }] of rowsOf(phone, run)) {
      run.expect(hashOf(bytes) === hash, `${phone.name} holds other bytes than a picture's`);
      run.expect((run.unrevealed.get(hash) ?? phone) === phone, `${phone.name} got a picture that was never revealed`);
    }
}

/** Two days later, every phone has the pictures that are part of the table, and no other. */
export async function checkFreed(run) {
  const named = namedAt(run);
  const held = () => run.phones.map((phone) => [...rowsOf(phone, run).keys()]);
  const before = held();
  // A phone frees nothing while some event might name it.
  const isUnsure = run.pages.some(({ table, engine }) => table.unread.peek() > 0 || engine.replica.hasGap);
  if (isUnsure || before.flat().length === 0) return;
  for (const ms of [0, 2 * KEPT_FOR_UNDO_MS]) {
    for (const phone of run.phones) phone.skew += ms;
    for (const page of run.pages) page.show(true);
    await run.timeline.pass(2_000);
  }
  for (const [at, hashes] of held().entries()) {
    const isRight = `${hashes}` === `${before[at].filter((hash) => named.has(hash))}`;
    run.expect(isRight, `${run.phones[at].name} kept a removed picture, or lost one that stands`);
  }
}
