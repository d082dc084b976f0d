import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { expect, it } from 'vitest';
import { relayAddress, stunAddress } from '../../src/sync/hosts.ts';
import { compareKeys, inviteCode, inviteFromBytes, inviteLink, readInvite } from '../../src/sync/invite.ts';

const invite = {
  id: 'AQIDBAUGBwg',
  key: Uint8Array.from({ length: 32 }, (_, at) => at * 7),
  keyNumber: 300,
  relays: ['wss://relay.test', 'ws://192.168.1.20:8080/games/relay'],
  stun: ['stun:stun.test:3478'],
};
const link = inviteLink(invite, 'https://host.test/games/?from=chat#/t/abc/invite');

it('keeps every secret in the fragment of a link to the app', () => {
  expect(link).toBe(`https://host.test/games/#/join/${inviteCode(invite)}`);
});

it('can name the game, beside its servers', () => {
  const named = { ...invite, game: 'd0' };
  expect(readInvite(inviteCode(named))).toEqual({ ok: true, invite: named });
});

it.each([
  ['a link', link],
  ['a bare code', ` ${inviteCode(invite)}\n`],
  ['a message', `Join us: ${link} at eight, bring dice`],
  ['brackets and a full stop', `(<${link}>).`],
  ['Markdown', `[our table](${link})`],
  ['emphasis', `__${link}__`],
  ['wrapped and quoted mail', `> ${link.slice(0, 60)}\r\n> ${link.slice(60, 120)}\r\n> ${link.slice(120)}\r\n> Bye`],
  ['invisible marks', `\u200e${link.slice(0, 50)}\u200b${link.slice(50)}`],
  ['a redirect', `https://chat.test/out?to=${encodeURIComponent(link)}&x=1`],
  ['a cut link and then a whole one', `${link.slice(0, 80)}… sorry, here: ${link}`],
])('finds the invite in %s', (_, text) => {
  expect(readInvite(text)).toEqual({ ok: true, invite });
});

it('names a link that is cut anywhere in its code', () => {
  for (let length = link.indexOf('/join/') + 5; length < link.length; length++)
    expect(readInvite(link.slice(0, length))).toEqual({ ok: false, fault: 'cut' });
  expect(readInvite(inviteCode(invite).slice(0, 60))).toEqual({ ok: false, fault: 'cut' });
});

it.each(['', 'see you at eight', 'https://host.test/#/t/abc', 'x'.repeat(1e6)])('finds none in text %#', (text) => {
  expect(readInvite(text)).toEqual({ ok: false, fault: 'none' });
});

it('tells an invite from a later release from a cut one', () => {
  const body = Uint8Array.of(2, 9, 9, 9);
  expect(inviteFromBytes(concatBytes(body, sha256(body).slice(0, 4)))).toEqual({ ok: false, fault: 'newer' });
});

it('drops hosts that are neither relays nor STUN servers', () => {
  const odd = {
    ...invite,
    relays: ['javascript:alert(1)', 'https://web.test', 'wss://ok.test'],
    stun: ['turn:t.test'],
  };
  expect(readInvite(inviteCode(odd)).invite).toMatchObject({ relays: ['wss://ok.test'], stun: [] });
});

it('lets only a higher key number replace a key', () => {
  const key = new Uint8Array(32);
  const offers = [{}, { key }, { key, keyNumber: 299 }, { key, keyNumber: 301 }];
  expect(offers.map((offer) => compareKeys(invite, { ...invite, ...offer }))).toEqual([
    'same',
    'wrong-key',
    'older-key',
    'newer-key',
  ]);
});

it.each([
  [relayAddress, ' Relay.Test ', 'wss://relay.test'],
  [relayAddress, 'https://relay.test/', 'wss://relay.test'],
  [relayAddress, 'httpd.test', 'wss://httpd.test'],
  [relayAddress, 'ws://[::1]:7000/relay', 'ws://[::1]:7000/relay'],
  [relayAddress, 'ftp://relay.test', null],
  [relayAddress, 'wss://me:secret@relay.test', null],
  [relayAddress, 'stun:stun.test:3478', null],
  [relayAddress, '', null],
  [stunAddress, 'Stun.Test', 'stun:stun.test'],
  [stunAddress, 'stun://stun.test:19302', 'stun:stun.test:19302'],
  [stunAddress, 'stun.test:99999', null],
  [stunAddress, 'wss://relay.test', null],
])('reads address %# as people type it', (read, typed, address) => {
  expect(read(typed)).toBe(address);
});
