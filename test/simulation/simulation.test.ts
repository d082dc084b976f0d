import { execFile } from 'node:child_process';
import { expect, test } from 'vitest';
import { BREAKS } from './breaks.js';

const simulate = (...options) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['test/simulation/simulate.js', ...options], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, said: stdout + stderr }),
    );
  });

test('200 seeds end in one state, with everything that was saved', { timeout: 600_000 }, async () => {
  const { code, said } = await simulate('--runs', '200');
  expect(said).toContain('0 of 200 seeds had a fault');
  expect(said).toContain('Never came up: none');
  expect(code).toBe(0);
});

test('a convention of eight tables and two slots ends in one world', { timeout: 600_000 }, async () => {
  const { code, said } = await simulate('--convention', '--seed', '1');
  expect(said).toContain('0 of 1 seeds had a fault');
  expect(code).toBe(0);
});

test.each([
  ['retry', /showed as saved|on its disk|never came to hold the same/],
  ['order', /shows another state/],
  ['acknowledgement', /has everything, and it has not/],
  ['checksum', /another state|showed as saved|on its disk/],
  // About one seed in 250 shows this one, so the search starts close to one that has.
  ['checkpoint', /previewed another state/, 250],
  ['clock', /before an event that it had seen/],
])('it catches a broken %s', { timeout: 600_000 }, async (broken, fault, seed = 1) => {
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
