import { PictureUpkeep } from '../../src/app/pictures/upkeep.ts';
import { FakeConnection } from '../sync/fake-webrtc.ts';

const READS = new Set(['all', 'find', 'holding', 'readCheckpoint', 'read', 'spares', 'list']);
const STORE_CALLS = [
  'all',
  'find',
  'add',
  'change',
  'remove',
  'holding',
  'putBack',
  'readCheckpoint',
  'saveCheckpoint',
];

/** A call reaches the disk some time after it is made, and its answer later still. A kill can fall anywhere. */
function slowed(page, target, calls) {
  const { phone, run } = page;
  const slowly =
    (call) =>
    (...given) => {
      page.reading++;
      return new Promise((resolve, reject) => {
        const trouble = phone.diskTrouble;
        const fails = trouble === 'dying' || (!READS.has(call) && (trouble === 'full' || trouble === 'unsure'));
        const error = fails && new DOMException('', trouble === 'full' ? 'QuotaExceededError' : 'UnknownError');
        const delay = () => run.roll(trouble === 'slow' ? 3_000 : 10);
        page.after(delay(), () => {
          // "Unsure": the write goes through, and is reported as failed.
          const answer = fails && trouble !== 'unsure' ? null : target[call](...given);
          answer?.catch(() => {});
          page.after(delay(), () => {
            page.reading--;
            if (fails) reject(error);
            else resolve(answer);
          });
        });
      });
    };
  return Object.fromEntries(calls.map((call) => [call, slowly(call)]));
}

function socket(page, url, listeners) {
  let isOpen = true;
  const heard = (name) => (text) => page.enter(() => isOpen && listeners[name](text));
  const { send, close } = (page.run.relays.get(url) ?? page.run.outOfReach).connect(page, {
    opened: heard('opened'),
    received: heard('received'),
    closed: heard('closed'),
  });
  return {
    send(text) {
      if (text.startsWith('["EVENT"') && page.eventsLeft-- <= 0) page.kill();
      else send(text);
    },
    close: () => {
      isOpen = false;
      close();
    },
  };
}

function peerConnection(page) {
  const { run, phone } = page;
  const network = {
    timeline: run.timeline,
    connections: run.connections,
    get keepsPhonesApart() {
      return connection.other.phone.phone.side !== phone.side;
    },
  };
  const connection = new FakeConnection(network, page);
  return connection;
}

function tabs(page, name, heard) {
  const channel = { name, heard };
  page.channels.add(channel);
  return {
    tell() {
      for (const tab of page.phone.pages.filter((tab) => tab !== page))
        for (const other of tab.channels)
          if (other.name === name) tab.after(page.run.roll(20), () => tab.channels.has(other) && other.heard());
    },
    close: () => page.channels.delete(channel),
  };
}

/** What the app takes from a browser, on the run's timeline. */
export function surroundingsOf(page) {
  const { phone, run } = page;
  const { store } = phone;
  let hasRules = false;
  return {
    build: 'simulated',
    clientId: run.roll(2 ** 31),
    newId: run.newId,
    roll: run.roll,
    store: {
      ...slowed(page, store, STORE_CALLS),
      disk: (record) => slowed(page, store.disk(record), ['read', 'spares', 'append', 'compact']),
      privateDisk: (record) => ({
        ...store.privateDisk(record),
        ...slowed(page, store.privateDisk(record), ['read', 'write']),
      }),
      pictureDisk: (record) => slowed(page, store.pictureDisk(record), ['list', 'read', 'write', 'mark', 'remove']),
      persist: store.persist,
    },
    platform: {
      now: phone.now,
      after: page.after,
      random: run.timeline.random,
      socket: (url, listeners) => socket(page, url, listeners),
      peerConnection: phone.hasWebRtc ? () => peerConnection(page) : null,
    },
    async findRules() {
      hasRules ||= run.isHealed || run.roll(10) > 1;
      if (!hasRules) throw new DOMException('The game’s code did not arrive.', 'NetworkError');
      return run.rules;
    },
    pictureUpkeep: () => new Promise((resolve) => page.after(run.roll(500), () => resolve(PictureUpkeep))),
    tabs: (name, heard) => tabs(page, name, heard),
    onVisibility(listener) {
      page.visibilityListeners.add(listener);
      return () => page.visibilityListeners.delete(listener);
    },
    // A phone is often not told.
    onNetworkChange: () => () => {},
    painted: () => new Promise((resolve) => page.after(16, resolve)),
    report: page.report,
  };
}
