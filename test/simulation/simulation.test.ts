import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { BREAKS } from './breaks.js';

const simulate = (...options) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['test/simulation/simulate.js', ...options], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, said: stdout + stderr }),
    );
  });

test('100 seeds end in one state, with everything that was saved', { timeout: 600_000 }, async () => {
  const { code, said } = await simulate('--runs', '100');
  expect(said).toContain('0 of 100 seeds had a fault');
  expect(said).toContain('Never came up: none');
  expect(code).toBe(0);
});

test('a convention of eight tables and two slots ends in one world', { timeout: 600_000 }, async () => {
  const { code, said } = await simulate('--convention', '--seed', '1');
  expect(said).toContain('0 of 1 seeds had a fault');
  expect(code).toBe(0);
});

// Each break has a seed that shows it. A change to the events may move that, and the search then goes on from there.
test.each([
  ['retry', 1, /showed as saved|on its disk|never came to hold the same/],
  ['order', 1, /shows another state/],
  ['acknowledgement', 1, /has everything, and it has not/],
  ['checksum', 16, /another state|showed as saved|on its disk/],
  ['checkpoint', 13, /previewed another state/],
  ['withdrawal', 36, /old (key|invite)/],
  ['pictures', 1, /kept a removed picture/],
  ['clock', 1, /before an event that it had seen/],
])('it catches a broken %s', { timeout: 600_000 }, async (broken, seed, fault) => {
  const { code, said } = await simulate('--break', broken, '--seed', `${seed}`, '--runs', '1000');
  expect(said).toMatch(fault);
  expect(code).toBe(1);
});

test('a seed replays step for step', async () => {
  const traces = await Promise.all([1, 2].map(() => simulate('--seed', '7', '--trace')));
  const [one, other] = traces.map(({ said }) => said.split('\n').filter((line) => /^\d\d:/.test(line)));
  expect(one.length).toBeGreaterThan(20);
  expect(other).toEqual(one);
});

test('a mistyped option is refused, with the choices', async () => {
  const { code, said } = await simulate('--runs', 'many');
  expect(said).toContain('--runs takes a whole number');
  expect(said).toContain(Object.keys(BREAKS).join('|'));
  expect(code).toBe(2);
});
