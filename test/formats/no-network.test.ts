// The samples are frozen: every later release must open them whole. A new format gets a new sample beside them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { Log } from '../../src/log/log.ts';
import { Replica } from '../../src/replica/replica.ts';
import { readCode } from '../../src/sync/camera/code.ts';
import { Catcher } from '../../src/sync/camera/moving-code.ts';
import { readTableFile } from '../../src/sync/file/table-file.ts';
import { readInvite } from '../../src/sync/invite.ts';
import { readGreeting } from '../../src/sync/pairing/pairing.ts';
import { theList } from '../fantasy/support.ts';
import { Network } from '../sync/network.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const bodyOf = (base64) => readCode(Buffer.from(base64, 'base64')).body;

function expectWorkedExample(id, replica) {
  const log = new Log(id, fantasy);
  log.add(replica.rows());
  expect([log.events.length, log.unread, log.state.notices]).toEqual([replica.size, 0, {}]);
  expect([log.state.name, ...theList(log)]).toEqual(['The Salt Road', 'Spirit', 'Kid']);
}

test('a version 1 file opens', () => {
  const { tables, extras } = readTableFile(sample('file-v1.txt'));
  const replica = new Replica();
  replica.apply(tables[0].update, 'elsewhere');
  expectWorkedExample(tables[0].invite.id, replica);
  expect(extras).toEqual({ sample: { words: 'Hyvää päivää' } });
});

test('a version 1 moving code opens, and only with its key', () => {
  const { invite: link, frames } = JSON.parse(sample('moving-code-v1.json'));
  const { invite } = readInvite(link);
  const catcher = new Catcher(invite.id);
  const { parcel } = frames.map((frame) => catcher.add(bodyOf(frame))).at(-1);

  const stranger = new Network().phone({ invite: { ...invite, key: new Uint8Array(32) } });
  expect([stranger.sync.takeParcel(parcel), stranger.ids]).toEqual([{ ok: false, fault: 'damaged' }, []]);
  const shown = Buffer.concat([parcel, ...frames.map(bodyOf)]);
  for (const secret of ['Salt Road', 'Aino', invite.id, Buffer.from(invite.id, 'base64url'), Buffer.from(invite.key)]) {
    expect(shown.includes(secret)).toBe(false);
  }

  const member = new Network().phone({ invite });
  expect(member.sync.takeParcel(parcel)).toMatchObject({ ok: true, behind: false });
  expectWorkedExample(invite.id, member.replica);
});

test('a version 1 pairing code opens', () => {
  const { invite, code } = JSON.parse(sample('pairing-code-v1.json'));
  expect(readGreeting(readInvite(invite).invite, bodyOf(code))).toEqual({
    type: 'offer',
    call: 'AAAAAAAAAAE',
    fingerprint: new Uint8Array(32).fill(15),
    ufrag: 'a+9Z',
    password: '0123456789abcdefghij/KLM',
    addresses: ['192.0.2.7 50002', '2001:db8::7 50001'],
  });
});
