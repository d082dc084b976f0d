import { expect, test } from 'vitest';
import { dirOf, dotted, listed, t } from '../../src/words/t.ts';

const apart = (text) => `\u2068${text}\u2069`;

test('right-to-left names keep their places in a sentence and a list, and others are left bare', () => {
  expect(t('{winner} beat {loser}.', { winner: 'מירה', loser: 'דן' })).toBe(`${apart('מירה')} beat ${apart('דן')}.`);
  expect(listed(['מירה', 'ليلى', 'Ben'])).toBe(`${apart('מירה')}, ${apart('ليلى')} and Ben`);
});

test.each([
  ['Vesna הלכה אל הטחנה', 'rtl'],
  ['Captain Vesna Korr הגיעה לעיר', 'rtl'],
  ['מירה!', 'rtl'],
  ['מירה went to the mill', 'ltr'],
  ['מירה beat דן', 'ltr'],
  ['Meet מירה', 'ltr'],
  [`${apart('מירה הגדולה')} · ${apart('דן')}`, 'ltr'],
  ['Vesna', 'auto'],
])('“%s” reads %s, whatever name it starts with', (text, direction) => expect(dirOf(text)).toBe(direction));

test('mixed text is isolated in its own direction, and parts keep their order', () => {
  expect(t('“{words}”', { words: 'Vesna הלכה אל הטחנה' })).toBe('“\u2067Vesna הלכה אל הטחנה\u2069”');
  expect(dotted('מירה', false, 'דן', '3 harm')).toBe(`${apart('מירה')} · ${apart('דן')} · 3 harm`);
});
