import { afterEach, expect, test } from 'vitest';
import { sessionTitle } from '../../src/ui/context/names.ts';
import { tableName } from '../../src/ui/kit/table-name.ts';
import { speak } from '../../src/words/t.ts';

afterEach(() => speak('en', []));

test('a table’s default name shows in the phone’s language, and a typed one as it is', () => {
  const named = { 'Table {n}': ['Pöytä ', ['n']], '{name}, age {n}': [['name'], ', aikakausi ', ['n']] };
  speak('fi', [{ listed: [], named }]);
  const names = ['Table 12', 'Salt Road, age 2', 'Table 1, age 3', 'Table manners'];
  expect(names.map(tableName)).toEqual(['Pöytä 12', 'Salt Road, aikakausi 2', 'Pöytä 1, aikakausi 3', 'Table manners']);
  expect(sessionTitle({ number: 1, from: 'Table 2' })).toContain('Pöytä 2');
});
