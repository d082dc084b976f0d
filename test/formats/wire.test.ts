// These samples are frozen. Every later release must open them: add a new sample rather than change one.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fromBase64Url } from '../../src/log/base64url.ts';
import { FrameReader } from '../../src/sync/direct/frames.ts';
import { readInvite } from '../../src/sync/invite.ts';
import { openMessage } from '../../src/sync/message.ts';
import { Network } from '../sync/network.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const { relayEvents, channelFrames, offer } = JSON.parse(sample('wire-1.json'));

const invite = {
  id: 'dE6pniY4rs0',
  key: fromBase64Url('SwoRnmMdLVRo65AANEbH9PHDR0ZpSanXTesUClXFvWU'),
  keyNumber: 3,
  relays: ['wss://relay.test'],
  stun: ['stun:stun.test:3478'],
};

it('opens a version 1 invite', () => {
  expect(readInvite(sample('invite-1.txt'))).toEqual({ ok: true, invite });
});

it('finds and opens a version 1 mailbox: a backlog in two chunks, and a recent letter', async () => {
  const network = new Network({ relays: invite.relays });
  for (const [at, event] of relayEvents.entries()) network.relay.kept.set(at, event);
  const phone = network.phone({ invite });
  await network.pass(1000);
  expect(phone.ids).toHaveLength(321);
  expect(phone.replica.rows()).toContainEqual(['AAAAAAAAAAA', { words: 'Kukka ja 骰子' }]);
  expect(phone.status.phones).toMatchObject([{ device: '962hXQf-Lvc', seat: 'doDKxJOs918', lacks: 0, hasNews: 0 }]);
});

it('finds and opens a shared backlog, and the letter that follows it', async () => {
  const network = new Network({ relays: invite.relays });
  for (const [at, event] of JSON.parse(sample('mailbox-2.json')).relayEvents.entries())
    network.relay.kept.set(at, event);
  const phone = network.phone({ invite });
  await network.pass(1000);
  expect(phone.ids).toHaveLength(301);
  expect(phone.replica.rows()).toContainEqual(['CCCCCCCCCCA', { words: 'after the backlog' }]);
  expect(phone.status.phones).toMatchObject([{ isSure: true, lacks: 0, hasNews: 0 }]);
});

it('opens a version 1 report from a data channel, which is also what a parcel holds', () => {
  const reader = new FrameReader();
  const sealed = channelFrames.map((frame) => reader.add(fromBase64Url(frame))).at(-1);
  const phone = new Network({ relays: invite.relays }).phone({ invite });
  expect(phone.sync.takeParcel(sealed)).toMatchObject({ ok: true, added: 1, behind: false });
  expect(phone.replica.rows()).toEqual([['BBBBBBBBBBA', { words: 'by camera' }]]);
});

it('opens a version 1 signal', () => {
  const message = {
    kind: 'offer',
    page: 'CCCCCCCCCCA',
    serial: 4,
    to: 'DDDDDDDDDDA',
    call: 'EEEEEEEEEEA',
    sdp: 'v=0\r\n',
  };
  expect(openMessage(invite, fromBase64Url(offer))).toEqual({ ok: true, message });
});
