import { expect, test } from 'vitest';
import { KEPT_FOR_UNDO_MS } from '../../src/app/pictures/upkeep.ts';
import { undo } from '../../src/log/undo.ts';
import { openMessage } from '../../src/sync/message.ts';
import { setPicture } from '../../src/table/pictures/events.ts';
import { isPiece, noise, Room } from './support.ts';

const kept = (room) => [...room.relay.kept.values()].filter(isPiece);
const FULL = new DOMException('', 'QuotaExceededError');

test('a picture goes over links, and costs a rationing relay nothing', async () => {
  const room = new Room({ kinds: ['rationed', 'rationed', 'rationed'] });
  const [gm, ben, cy] = await room.seat(3, { hasWebRtc: true });
  await room.pass(120_000);
  const jpeg = noise(1);
  const { hash } = await gm.place(jpeg);
  expect(await room.timeUntilAllHave(1)).toBeLessThan(3);
  for (const { table } of [ben, cy]) expect(await table.pictures.read(hash)).toEqual(jpeg.bytes);
  await room.pass(60_000);
  expect(room.piecesPosted).toEqual([]);
});

test('it crosses a pipe that loses, repeats and cuts messages, and is passed on', async () => {
  const room = new Room();
  const phones = await room.seat(3);
  room.relay.stop();
  const carry = (bytes) =>
    [
      [],
      [[bytes, 2]],
      [[bytes, 2]],
      [
        [bytes, 2],
        [bytes, 700],
      ],
      [[bytes.slice(9), 2]],
    ][room.timeline.roll(5) - 1];
  const ends = phones.map(({ table }) => table.sharing.peek());
  for (const at of [0, 1]) room.wire(ends[at], ends[at + 1], carry);
  const { hash } = await phones[0].place(noise(1, 40_000));
  await room.timeUntilAllHave(1, 600);
  expect(phones[2].hashes).toEqual([hash]);
});

test('our own relay gets each piece once, sealed, and gives it to a newcomer while every phone is off', async () => {
  const room = new Room();
  const phones = await room.seat(3);
  const jpeg = noise(1, 50_000);
  const { hash } = await phones[0].place(jpeg);
  expect(await room.timeUntilAllHave(1)).toBeLessThan(5);
  await room.pass(30_000);
  expect(room.piecesPosted).toHaveLength(5);
  expect(JSON.stringify(room.relay.offered)).not.toContain(hash);
  const onRelay = Buffer.concat(kept(room).map(({ content }) => Buffer.from(content.split('.')[3], 'base64url')));
  expect(onRelay.includes(Buffer.from(jpeg.bytes.subarray(100, 116)))).toBe(false);
  for (const phone of phones) phone.close();
  expect((await room.arrive()).hashes).toEqual([hash]);
});

test('what a relay has lost is posted again by a phone that wakes later', async () => {
  const room = new Room();
  const [gm] = await room.seat(1);
  const { hash } = await gm.place(noise(1, 30_000));
  await room.pass(30_000);
  gm.close();
  for (const [slot, event] of room.relay.kept) if (isPiece(event)) room.relay.kept.delete(slot);
  const ben = await room.arrive();
  await room.pass(20_000);
  expect(ben.hashes).toEqual([]);
  await gm.open();
  expect(await room.timeUntilAllHave(1)).toBeLessThan(10);
  expect(ben.hashes).toEqual([hash]);
});

test.each(['rationed', 'lenient'])(
  'a relay that is %s and says nothing gets three events a minute at most',
  async (kind) => {
    const room = new Room({ kinds: [kind] });
    const [gm, ben] = await room.seat(2);
    await room.pass(180_000);
    const refuse = room.relay.refuse;
    const refused = [];
    room.relay.refuse = (event) => [refuse(event)].find((why) => why && refused.push(why));
    const { hash } = await gm.place(noise(1, 70_000));
    await room.timeUntilAllHave(1, 600);
    expect(ben.hashes).toEqual([hash]);
    expect(refused).toEqual([]);
    const times = room.piecesPosted.map(({ created_at }) => created_at);
    expect(times).toHaveLength(7);
    for (const [at, time] of times.slice(3).entries()) expect(time - times[at]).toBeGreaterThanOrEqual(60);
  },
);

/** Sends a message down a new link to that phone, and gives what comes back about pictures. */
async function ask(room, from, to, ...messages) {
  const [ours, theirs] = [from, to].map(({ table }) => table.sharing.peek());
  const answers = [];
  const port = theirs.sync.attach({ send: (sealed) => answers.push(openMessage(room.invite, sealed).message) });
  port.receive(ours.sync.parcel());
  for (const message of messages) port.receive(ours.sync.pictureRoutes.reporter.pictures(message));
  await room.pass(500);
  port.close();
  return answers.filter(({ kind }) => kind === 'pictures');
}

test('a picture that is not part of the table is given to nobody, even by its hash', async () => {
  const room = new Room();
  const [gm, ben] = await room.seat(2);
  const secret = await gm.table.pictures.add(noise('secret', 5000));
  const [shown, removed] = [await gm.place(noise(1, 5000)), await gm.place(noise(2, 5000))];
  gm.table.act(setPicture(removed.on, null));
  await room.pass(30_000);
  const hashes = [secret, shown, removed].map(({ hash }) => hash);
  const answers = await ask(room, ben, gm, { want: hashes }, ...hashes.map((hash) => ({ get: [hash, 0] })));
  expect(new Set(answers.flatMap(({ have = [], piece = [] }) => [...have, ...piece.slice(0, 1)]))).toEqual(
    new Set([shown.hash]),
  );
  expect(answers.filter(({ piece }) => piece)).toHaveLength(1);
  expect(ben.hashes).toEqual([shown.hash]);
  expect(room.piecesPosted).toHaveLength(1);
});

test('bytes that are not the picture are not kept, and the right ones still come', async () => {
  const room = new Room();
  const [gm, ben] = await room.seat(2);
  const jpeg = noise(1, 5000);
  const { hash } = await gm.place(jpeg);
  gm.disk.rows.clear();
  await room.pass(5000);
  const unnamed = noise(3, 5000).bytes;
  await ask(room, gm, ben, { piece: [hash, 0], update: unnamed }, { piece: ['A'.repeat(43), 0], update: unnamed });
  expect(ben.hashes).toEqual([]);
  await gm.table.pictures.add(jpeg);
  await room.timeUntilAllHave(1);
  expect(await ben.table.pictures.read(hash)).toEqual(jpeg.bytes);
});

test('a damaged picture is never shown, and is fetched again', async () => {
  const room = new Room();
  const [gm, ben] = await room.seat(2, { hasWebRtc: true });
  const jpeg = noise(1, 5000);
  const { hash } = await gm.place(jpeg);
  await room.timeUntilAllHave(1);
  ben.disk.rows.get(hash).bytes = jpeg.bytes.with(9, ~jpeg.bytes[9]);
  expect(await ben.table.pictures.read(hash)).toBeNull();
  await room.pass(3000);
  expect(await ben.table.pictures.read(hash)).toEqual(jpeg.bytes);
});

test('removing one empties the relay, can be undone for a day, and then frees every phone', async () => {
  const room = new Room();
  const [gm, ben] = await room.seat(2);
  const { hash, on } = await gm.place(noise(1, 30_000));
  await room.timeUntilAllHave(1);
  const [removal] = ben.table.act(setPicture(on, null));
  await room.pass(20_000);
  expect(kept(room)).toEqual([]);
  for (const phone of [gm, ben]) await phone.wake(KEPT_FOR_UNDO_MS - 60_000);
  const [undone] = gm.table.act(undo(removal.id));
  await room.pass(5000);
  for (const phone of [gm, ben]) await phone.wake(2 * KEPT_FOR_UNDO_MS);
  expect([gm.hashes, ben.hashes]).toEqual([[hash], [hash]]);

  gm.table.act(undo(undone.id));
  await room.pass(5000);
  await gm.wake(KEPT_FOR_UNDO_MS);
  ben.close();
  ben.skew += KEPT_FOR_UNDO_MS;
  await ben.open();
  expect([gm.hashes, ben.hashes]).toEqual([[], []]);
});

test('a phone that was apart, and used the picture again, gives it back', async () => {
  const room = new Room();
  const [gm, ben] = await room.seat(2);
  const { on, event: _, ...picture } = await gm.place(noise(1, 5000));
  await room.timeUntilAllHave(1);
  ben.isOnline = false;
  gm.table.act(setPicture(on, null));
  await room.pass(20_000);
  ben.table.act(setPicture(on, picture));
  await gm.wake(KEPT_FOR_UNDO_MS);
  expect(gm.hashes).toEqual([]);
  ben.isOnline = true;
  await ben.wake();
  await room.timeUntilAllHave(1);
  expect(gm.hashes).toEqual([picture.hash]);
});

test('a full disk still shows what arrives, gives up removed pictures at once, and saves it later', async () => {
  const room = new Room();
  const [gm, ben] = await room.seat(2);
  const old = await gm.place(noise(1, 5000));
  await room.timeUntilAllHave(1);
  gm.table.act(setPicture(old.on, null));
  await room.pass(2000);
  ben.disk.failure = FULL;
  const jpeg = noise(2, 5000);
  const { hash } = await gm.place(jpeg);
  await room.pass(20_000);
  expect(await ben.table.pictures.read(hash)).toEqual(jpeg.bytes);
  expect(ben.hashes).toEqual([]);
  await expect(ben.table.pictures.add(noise(3))).rejects.toBe(FULL);
  ben.disk.failure = null;
  await room.pass(6000);
  expect(ben.hashes).toEqual([hash]);
});

test('after a change of key the relay has no piece under the old one, and a shut-out phone gets no more', async () => {
  const room = new Room();
  const [gm, guest] = await room.seat(2);
  const before = await gm.place(noise(1, 30_000));
  await room.timeUntilAllHave(1);
  const { pubkey } = kept(room)[0];
  await gm.table.sharing.peek().changeKey();
  await gm.place(noise(2, 30_000));
  await room.pass(60_000);
  expect(kept(room).filter((event) => event.pubkey === pubkey)).toEqual([]);
  expect(guest.hashes).toEqual([before.hash]);
  await guest.table.sharing.peek().takeInvite(gm.table.sharing.peek().invite);
  expect(await room.timeUntilAllHave(2)).toBeLessThan(30);
});

test('a table with no pictures opens no socket for them', async () => {
  const room = new Room();
  const [gm] = await room.seat(1);
  expect(room.relay.socketsOf(gm)).toHaveLength(1);
  await gm.place(noise(1, 5000));
  await room.pass(1000);
  expect(room.relay.socketsOf(gm)).toHaveLength(2);
});
