import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { packBelongings, restoreBelongings } from '../../src/app/backup/belongings.ts';
import { figuresOf } from '../../src/table/scenario/characters.ts';
import { readScenario } from '../../src/table/scenario/read.ts';
import { logOf, RULES, sample } from './samples.ts';

const scenario = JSON.parse(sample('scenario-v1.json'));

test('a version 1 scenario opens whole, from its file and from a backup', async () => {
  expect(readScenario(String(sample('scenario-v1.md')))).toEqual({ scenario, remarks: [] });
  expect((await restoreBelongings({ scenarios: [scenario] })).scenarios).toMatchObject({ added: 1, unreadable: 0 });
  expect((await packBelongings()).scenarios).toEqual([scenario]);
});

test('its characters keep the ids that they had at an earlier run', () => {
  const [{ table, rows }] = JSON.parse(sample('events-scenario.json'));
  const { state } = logOf(table, { rows: () => rows });
  const known = figuresOf(RULES.fantasy, state, scenario).filter(({ id }) => state.characters[id]);
  expect(known.map(({ name }) => name)).toEqual(['Ilse', 'The Eel King', 'Abbess Orrow', 'the lampreys']);
});
