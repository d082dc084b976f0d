import { expect, it } from 'vitest';
import { FORMER_PUBLIC_RELAYS, followDefaults, namedRelays, PUBLIC_HOSTS } from '../../src/sync/hosts.ts';

const urls = (names) => [...names].map((name) => `wss://${name}.test`);

it.each([
  ['{"version":1,"relay":"relay"}', ['wss://app.test/games/relay']],
  ['{"relays":["wss://a.test","wss://b.test/"]}', urls('ab')],
  ['{"relay":["wss://a.test","wss://b.test"]}', urls('ab')],
  ['{"relay":"wss://b.test","relays":["wss://a.test","wss://b.test",7,"ftp://c.test"]}', urls('ba')],
  ['\ufeff {"relays":"wss://a.test"}', urls('a')],
  [JSON.stringify({ relays: urls('abcdefgh') }), urls('abcdef')],
  ['{"version":1}', []],
  ['<!doctype html>', []],
])('reads the relays in %s', (text, relays) => {
  expect(namedRelays(text, 'https://app.test/games/#/t')).toEqual(relays);
});

it.each(FORMER_PUBLIC_RELAYS.map((list) => [list]))(
  'adds today’s defaults to a table on %j, and keeps those',
  (former) => {
    const followed = followDefaults(former, PUBLIC_HOSTS.relays, FORMER_PUBLIC_RELAYS);
    expect(new Set(followed)).toEqual(new Set([...former, ...PUBLIC_HOSTS.relays]));
    expect(followDefaults(followed, PUBLIC_HOSTS.relays, FORMER_PUBLIC_RELAYS)).toEqual(followed);
  },
);

it.each([[[]], [urls('x')], [urls('a')], [urls('abx')]])('leaves a list that someone chose: %j', (chosen) => {
  expect(followDefaults(chosen, urls('cd'), [urls('ab')])).toEqual(chosen);
});

it('lets the oldest go when there are too many', () => {
  expect(followDefaults(urls('abcdef'), urls('ghi'), [urls('abc'), urls('def')])).toEqual(urls('defghi'));
});
