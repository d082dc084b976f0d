import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { probeRelay } from '../../src/sync/probe/relay.ts';

/** Probes a relay that gives these answers to a stored event and to a request. */
function probe(toEvent, toRequest) {
  let stored = null;
  let giveUp = () => {};
  let isClosed = false;
  const platform = {
    now: Date.now,
    random: (length) => new Uint8Array(randomBytes(length)),
    after(_, run) {
      giveUp = run;
      return () => {};
    },
    socket(_, { opened, received }) {
      queueMicrotask(opened);
      const send = (text) => {
        const [type, subject] = JSON.parse(text);
        stored ??= subject;
        const answer = type === 'EVENT' ? toEvent && ['OK', subject.id, ...toEvent] : toRequest(subject, stored);
        queueMicrotask(() => (answer ? received(JSON.stringify(answer)) : giveUp()));
      };
      return { send, close: () => (isClosed = true) };
    },
  };
  return probeRelay('ws://127.0.0.1', platform).then((result) => ({ result, isClosed }));
}

test.each([
  ['ok', [true, ''], (id, event) => ['EVENT', id, event]],
  ['forgets', [true, ''], (id) => ['EOSE', id]],
  ['refuses', [true, ''], (id) => ['CLOSED', id, 'auth-required: members only']],
  ['refuses', [false, 'blocked: kind 30078']],
  ['rationed', [false, 'rate-limited: slow down']],
  ['clock', [false, 'invalid: created_at too late']],
  ['unreachable', null],
])('a relay is found to be “%s” when it answers %j', async (result, toEvent, toRequest) => {
  expect(await probe(toEvent, toRequest)).toEqual({ result, isClosed: true });
});
