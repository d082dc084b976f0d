import { expect, test } from 'vitest';
import { listed, t } from '../../src/words/t.ts';

const apart = (text) => `\u2068${text}\u2069`;

test('right-to-left names keep their places in a sentence and a list, and others are left bare', () => {
  expect(t('{winner} beat {loser}.', { winner: 'מירה', loser: 'דן' })).toBe(`${apart('מירה')} beat ${apart('דן')}.`);
  expect(listed(['מירה', 'ليلى', 'Ben'])).toBe(`${apart('מירה')}, ${apart('ليلى')} and Ben`);
});
