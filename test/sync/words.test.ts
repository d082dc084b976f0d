import { signal } from '@preact/signals';
import { describe, expect, it, vi } from 'vitest';
import { isLockIgnoredOnIos } from '../../src/app/offline/awake.ts';
import { peopleAt, reachOf } from '../../src/app/runtime/people.ts';
import { emptyTable } from '../../src/table/state.ts';
import { copiesOf } from '../../src/ui/safety/copies.ts';
import { advise } from '../../src/ui/sync/advice.ts';
import { headline } from '../../src/ui/sync/headline.ts';
import { waysFor } from '../../src/ui/sync/offline/wants.ts';

vi.stubGlobal('location', new URL('https://host.test/'));

const NAMES = ['Me', 'Aino', 'Ben'];
const DAY_MS = 24 * 3600 * 1000;

/** Each seat goes by its person's name, and each device by the same in lower case. Cleo has no phone. */
const table = (present) => ({
  ...emptyTable(),
  seats: Object.fromEntries([...NAMES, 'Cleo'].map((name) => [name, { id: name, name }])),
  phones: Object.fromEntries(NAMES.map((name) => [name.toLowerCase(), name])),
  sessions: present ? { one: { id: 'one', present, ended: false } } : {},
});
const phone = (name, more) => ({
  device: name.toLowerCase(),
  lacks: 0,
  hasNews: 0,
  isSure: true,
  reach: 'direct',
  heardAt: 0,
  ...more,
});
const relays = (state) => [{ url: 'wss://relay.test', state, reason: '' }];
const status = (aino = {}, ben = {}, more = {}) => ({
  phones: [phone('Aino', aino), phone('Ben', ben)],
  relays: relays('ready'),
  onlyHere: 0,
  isPosted: true,
  isBehind: false,
  ...more,
});
const away = { reach: 'none', lacks: 3 };

describe('the headline', () => {
  const say = (sync, { saving = 'saved', present } = {}) =>
    headline(saving, sync, peopleAt(table(present), 'me', sync), true).text;

  it.each([
    ['Aino and Ben have everything', status()],
    ['Not saved on this phone', status(), { saving: 'full' }],
    ['Saving…', status(), { saving: 'saving' }],
    ['3 changes only on this phone', status(away, away, { onlyHere: 3 })],
    ['This phone is missing changes', status({ hasNews: 2 }, {}, { isBehind: true })],
    ['Ben is behind', status({}, { lacks: 1 })],
    ['Ben may be behind', status({}, away)],
    ['Aino has everything', status({}, away), { present: ['Me', 'Aino'] }],
    ['Aino has everything', status({}, { ...away, heardAt: -7 * DAY_MS })],
    ['No word from other phones yet', status({}, {}, { phones: [] })],
    ['This phone needs the new invite', status({ hasNewKey: true }, {}, { isKeyOld: true })],
  ])('%s', (text, sync, options) => {
    expect(say(sync, options)).toBe(text);
  });

  it('stops warning of someone who went home, or whom a new key shut out', () => {
    const at = (sync, minutes) => headline('saved', sync, peopleAt(table(NAMES), 'me', sync), true, minutes * 60_000);
    expect(at(status({}, away), 5)).toEqual({ text: 'Ben may be behind', tone: 'warn' });
    expect(at(status({}, away), 20)).toEqual({ text: 'Aino has everything', tone: 'good' });
    expect(at(status({}, {}, { phones: [phone('Aino')] }), 0)).toEqual({ text: 'Aino has everything', tone: 'good' });
    expect(at(status(away, away, { onlyHere: 3 }), 20).tone).toBe('warn');
  });

  it('lets a person’s new phone speak for them, not the one that they lost', () => {
    const sync = status({}, away);
    sync.phones.push(phone('new', { seat: 'Ben' }));
    expect(say(sync)).toBe('Aino and Ben have everything');
  });
});

describe('the one best thing to do', () => {
  const down = { relays: relays('unreachable') };
  it.each([
    [null, '', status()],
    ['show', 'waiting on the relay, for when Ben next opens', status({}, away)],
    ['pair', 'relay.test cannot be reached. On one wifi or hotspot, pair with Ben', status({}, away, down)],
    ['pair', 'The link to Ben is gone', status({}, { ...away, hasLostLink: true }, down)],
    ['show', 'This phone has no network. Show a code for Ben', status({}, away, down), { isOnline: false }],
    ['show', 'date or time is wrong', status({}, away, { relays: relays('wrong-clock') }), { canPair: false }],
    ['scan', 'ask Ben to tap Show code', status({}, { reach: 'none', hasNews: 4 }, { ...down, isBehind: true })],
    ['invite', 'No word from Aino and Ben since the key', status({}, {}, { phones: [] }), { hasChangedKey: true }],
    ['invite', 'no servers yet', status(away, away, { relays: [] }), { hasHosts: false }],
  ])('is %s: %s', (best, words, sync, device) => {
    const advice = advise(sync, peopleAt(table(), 'me', sync), { isOnline: true, canPair: true, ...device });
    expect(advice).toEqual({ best, text: expect.stringContaining(words) });
  });
});

it.each([
  [status(), undefined, [], true],
  [status({ hasNews: 1 }), undefined, [], false],
  [status({}, away), undefined, ['Ben'], false],
  [status({}, away), ['Me', 'Aino'], ['Ben'], true],
  [status({}, { ...away, hasNews: 1 }, { isBehind: true }), ['Me', 'Aino'], ['Ben'], false],
  [null, undefined, ['Aino', 'Ben'], false],
])('tells other screens who is out of reach (%#)', (sync, present, outOfReach, hasLatest) => {
  const open = {
    state: signal(table(present)),
    record: signal({ device: 'me' }),
    seat: signal('Me'),
    syncStatus: signal(sync),
  };
  expect(reachOf(open)).toEqual({ outOfReach, hasLatest });
});

it('advises on an outage before it mentions a guest who was shut out', () => {
  const sync = status({}, {}, { phones: [phone('Aino', away)], relays: relays('unreachable') });
  const advice = advise(sync, peopleAt(table(NAMES), 'me', sync), {
    isOnline: true,
    canPair: true,
    hasChangedKey: true,
  });
  expect(advice).toEqual({ best: 'pair', text: expect.stringMatching(/pair with Aino to.*No word from Ben since/) });
});

it('promises that an invite brings a table back only from a phone in reach', () => {
  const text = (sync) => copiesOf(9, sync, peopleAt(table(), 'me', sync)).text;
  expect(text(status({}, away))).toContain('An invite from Aino brings it back');
  expect(text(status({ reach: 'none' }, away))).toMatch(/^When last heard from, Aino.*None can confirm/);
});

it('leads each want to a way that can work', () => {
  const means = { hasArrived: true, hasCamera: true, hasWebRtc: true, isOnline: true, areRelaysDown: false };
  const pages = (change) => waysFor({ ...means, ...change }).flatMap(({ page, barred }) => (barred ? [] : page));
  expect(pages({})).toEqual(['invite', 'show', 'scan', 'pair', 'file']);
  expect(pages({ areRelaysDown: true, hasWebRtc: false })).toEqual(['show', 'show', 'scan', 'file']);
  expect(pages({ areRelaysDown: true, hasCamera: false })).toEqual(['invite', 'file']);
  expect(pages({ hasArrived: false })).toEqual(['scan', 'pair', 'open']);
});

it.each([
  ['iPhone; CPU iPhone OS 17_7 like Mac OS X', true],
  ['iPhone; CPU iPhone OS 18_3_2 like Mac OS X', true],
  ['iPhone; CPU iPhone OS 18_4 like Mac OS X', false],
  ['Macintosh; Intel Mac OS X 10_15_7) Version/18.1', true],
  ['iPhone; CPU iPhone OS 18_6 like Mac OS X) Version/26.0', false],
])('knows whether %s ignores the wake lock', (userAgent, isIgnored) => {
  expect(isLockIgnoredOnIos(userAgent)).toBe(isIgnored);
});
