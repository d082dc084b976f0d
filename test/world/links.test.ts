import { expect, test } from 'vitest';
import { undo } from '../../src/table/undo.ts';
import { dismissLink } from '../../src/table/world/edits.ts';
import { Links, passagesOn } from '../../src/table/world/links.ts';
import { exampleTable } from '../fantasy/support.ts';
import { bargain, note, pageOf, pages } from './support.ts';

const NAMES = [
  'Al',
  'Don',
  'Will',
  'Łódź',
  'The Salt Ford',
  'Salt',
  'the troll',
  'Dr. No',
  'O’Brien',
  '王明',
  'C++ (*)',
];
const page = (name, more) => ({ id: name, form: 'note', name, aliases: [], sessions: [], ...more });
const marked = (links, text, more) =>
  links
    .split({ id: 'here', text, ...more })
    .map((piece) => (piece.page ? `[${piece.text}]` : piece.text))
    .join('');

test.each([
  'also, Alan and royal [Al]',
  '[Al]’s hat',
  "[al]'s hat, and Al again",
  'I don’t know. Don’t ask [Don].',
  'It will be [Will].',
  '[LODZ], at last',
  '[the Salt Ford] and [salt]',
  'Old [Salt Ford]',
  'Pass the [salt]. Ford the river.',
  'a troll, and [The Troll]',
  "[Dr. No] met [O'Brien]",
  '我看见[王明]了',
  '',
])('links in “%s”', (expected) => {
  expect(marked(new Links(NAMES.map((name) => page(name))), expected.replace(/[[\]]/g, ''))).toBe(expected);
});

test('a shared name means the one from that session, and a name outranks an old one', () => {
  const links = new Links([
    page('Captain', { aliases: ['Guard'] }),
    page('Guard', { id: 'first' }),
    page('Guard', { id: 'second', sessions: [{ id: 'today' }] }),
  ]);
  const meant = (more) => links.split({ id: 'here', text: 'Guard', ...more })[0].page?.id;
  expect([meant({}), meant({ session: 'today' }), meant({ on: 'second' })]).toEqual(['first', 'second', undefined]);
});

test('a dismissed link goes from that passage alone, and holds up no undo', () => {
  const { aino, efreet, kid, spirit, beat } = exampleTable();
  const inn = note(aino, 'The inn', 'They serve a fiery spirit.');
  const answer = bargain(aino, beat(aino, efreet, kid), 'Give up your Spirit.', 'accept');
  const mentions = () =>
    new Links(pages(aino), aino.state.pages)
      .mentioning(pageOf(aino, spirit), pages(aino).flatMap(passagesOn))
      .map(({ on }) => on);
  expect(mentions()).toEqual([efreet, kid, inn]);
  const dismissal = aino.act(dismissLink(spirit, inn));
  expect(mentions()).toEqual([efreet, kid]);
  aino.act(dismissLink(spirit, answer));
  aino.act(undo(dismissal));
  expect(mentions()).toEqual([inn]);
  expect(aino.refused(undo(answer))).toBeUndefined();
});
