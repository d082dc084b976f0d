import { expect, test } from 'vitest';
import { undo } from '../../src/log/undo.ts';
import { dismissLink } from '../../src/table/world/edits.ts';
import { Links, passagesOn } from '../../src/table/world/links.ts';
import { finder } from '../../src/ui/history/Search.tsx';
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
const page = (name, more) => ({ id: name, form: 'note', topic: 'person', name, aliases: [], sessions: [], ...more });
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
  'Lodz is not [ŁÓDŹ]',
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

const PLACES = ['The Well', 'The Watch', 'The Order', 'Ford'].map((name) => page(name, { topic: 'place' }));
const PEOPLE = ['Säde', 'カイ', 'Orla', 'St. Brid', 'Brien'].map((name) => page(name));

test.each([
  'Well, we keep watch in order to ford the river.',
  'The order came. Watch the well.',
  '[The Well] lies past [the Watch], and the old [Order]’s [Ford].',
  'Sade kastelee, ja [Säde] nauraa.',
  'Kirje on [Sädelle].',
  '[Sa\u0308de]',
  'ガイとスカイと[カイ]が',
  'la main d’[Orla]',
  "[Orla]'ll come, with O’Brien",
  '[St Brid]',
])('a link needs the name’s own letters, and an everyday word its capital: “%s”', (expected) => {
  expect(marked(new Links([...PLACES, ...PEOPLE]), expected.replace(/[[\]]/g, ''))).toBe(expected);
});

test.each(['Orla?', 'Salt-Ford', '“sade”, salt'])('a search for %s overlooks punctuation and accents', (query) => {
  expect(['Säde met Orla at the Salt Ford', 'Nobody came'].map(finder(query))).toEqual([true, false]);
});

const CAST = 'Ilse,Kid,PJ,Al,Ben,Rob,Rose,Mar,Ann,Eli,Aino,Toivo,Cab,Van,Majatalo,Salt Ford,Eva,Evan'.split(',');

test.each([
  ...'Ilsen Ilselle Ilseä Ilsestä Ilsellä Ilseen Kidin Kidille Kidiä Kidiin PJ:n PJ:lle PJ:tä'
    .split(' ')
    .map((form) => `[${form}]`),
  '[Ilsen] kirves jäi [Kidille], ja [Benin] koira [Salt Fordiin].',
  'Kaikki rakastavat [Ainoa] ja nukkuvat [majatalossa].',
  'Se on ainoa tie, eli toivon niin.',
  'Maria, Marina, Anna ja Elia tulivat myöhään.',
  'also Alan, Roses, Marina, Maria, Anna, Elia, Elina',
  'They sailed to Benin with Robin.',
  'Vanilla is what the cabin smells of.',
  'cabin',
  'The suggestion was: “Vie [Ilsen] miekka”',
  '[PJ]: no',
])('Finnish cases, and no English words, in “%s”', (expected) => {
  expect(marked(new Links(CAST.map((name) => page(name))), expected.replace(/[[\]]/g, ''))).toBe(expected);
});

test('a name outranks a case of another, and a changed stem links as another name', () => {
  const pekka = page('Pekka', { aliases: ['Peka'] });
  const links = new Links([page('Eva'), page('Evan'), pekka]);
  const meant = (text) => links.split({ id: 'here', text })[0].page?.id;
  expect(['Evan', 'Evalle', 'Pekan', 'Pekalle', 'Pekkaan'].map(meant)).toEqual([
    'Evan',
    'Eva',
    'Pekka',
    'Pekka',
    'Pekka',
  ]);
  expect(
    links
      .mentioning(pekka, [
        { id: 'a', text: 'Pekan hattu' },
        { id: 'b', text: 'Pekingin' },
      ])
      .map(({ id }) => id),
  ).toEqual(['a']);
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
    new Links(pages(aino), aino.state)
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
