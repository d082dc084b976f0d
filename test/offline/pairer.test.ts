import { expect, test } from 'vitest';
import { Pairer } from '../../src/app/offline/pairer.ts';
import { readCode } from '../../src/sync/camera/code.ts';
import { readGreeting } from '../../src/sync/pairing/pairing.ts';
import { Timeline } from '../sync/timeline.ts';
import { seededInvite } from './seeded.ts';

const table = seededInvite(1);
const CREDENTIALS = `a=ice-ufrag:abcd\r\na=ice-pwd:${'p'.repeat(24)}\r\na=fingerprint:sha-256 ${'0F'.repeat(32)}\r\n`;
const CANDIDATE = 'a=candidate:1 1 udp 1 192.0.2.7 50002 typ host\r\n';

function phone(seed, { sdp = CREDENTIALS + CANDIDATE, hasWebRtc = true } = {}) {
  const timeline = new Timeline(seed);
  const connections = [];
  const adopted = [];
  const peerConnection = () => {
    const connection = Object.assign(new EventTarget(), {
      channel: new EventTarget(),
      localDescription: { sdp },
      isClosed: false,
      createDataChannel: () => connection.channel,
      setLocalDescription: async () => connection.dispatchEvent(new Event('icecandidate')),
      setRemoteDescription: async () => {},
      close: () => Object.assign(connection, { isClosed: true }),
    });
    connections.push(connection);
    return connection;
  };
  const platform = {
    after: timeline.after,
    random: timeline.random,
    peerConnection: hasWebRtc ? peerConnection : null,
  };
  const pairer = new Pairer(table, platform, (connection) => adopted.push(connection));
  const shown = () => readGreeting(table, readCode(pairer.step.value.code).body);
  return { pairer, timeline, connections, adopted, shown, closed: () => connections.map(({ isClosed }) => isClosed) };
}

const settle = () => new Promise(setImmediate);

async function offering(...seeds) {
  const phones = seeds.map((seed) => phone(seed));
  for (const { pairer } of phones) pairer.offer();
  await settle();
  return phones;
}

test('when both offer, the one that scans first answers, once, and a reflection is ignored', async () => {
  const [aino, ben] = await offering(1, 2);
  aino.pairer.hear(aino.shown());
  for (let look = 0; look < 3; look++) ben.pairer.hear(aino.shown());
  await settle();
  expect([aino.pairer.step.value.at, ben.pairer.step.value.at]).toEqual(['offer', 'answer']);
  expect([aino.closed(), ben.closed()]).toEqual([[false], [true, false]]);
});

test('an answer to another offer is turned down, and the offer stands', async () => {
  const [aino, ben, cleo] = await offering(1, 2, 3);
  ben.pairer.hear(cleo.shown());
  await settle();
  expect([aino.pairer.hear(ben.shown()), aino.pairer.step.value.at]).toEqual([false, 'offer']);
});

test('a link that opens outlives the screen and the wait, and one that does not is closed', async () => {
  const [aino, ben, cleo] = await offering(1, 2, 3);
  for (const { pairer, shown } of [aino, ben]) pairer.hear({ ...shown(), type: 'answer' });
  aino.connections[0].channel.dispatchEvent(new Event('open'));
  for (const { timeline } of [aino, ben]) await timeline.pass(60_000);
  for (const { pairer } of [aino, cleo]) pairer.stop();
  expect([aino.pairer.step.value, aino.adopted]).toEqual([{ at: 'linked' }, aino.connections]);
  expect(ben.pairer.step.value).toEqual({ at: 'failed', trouble: 'unreachable' });
  expect([aino, ben, cleo].flatMap(({ closed }) => closed())).toEqual([false, true, true]);
});

test('leaving while the code is being made closes its connection', async () => {
  const { pairer, closed } = phone(1);
  pairer.offer();
  pairer.stop();
  await settle();
  expect(closed()).toEqual([true]);
});

test.each([
  [{ sdp: CREDENTIALS }, 'no-network'],
  [{ hasWebRtc: false }, 'no-webrtc'],
])('a phone that cannot pair says why', async (lacking, trouble) => {
  const { pairer } = phone(1, lacking);
  pairer.offer();
  await settle();
  expect(pairer.step.value).toEqual({ at: 'failed', trouble });
});
