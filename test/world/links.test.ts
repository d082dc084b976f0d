import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { chooseLinking, dismissLink } from '../../src/table/world/edits.ts';
import { Links, passagesOn } from '../../src/table/world/links.ts';
import { finder } from '../../src/ui/history/Search.tsx';
import { heirOf } from '../campaign/inheritance.ts';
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

const UNSPACED = ['さくら', '京都', '王', 'สมชาย', 'มช', 'Orla'].map((name) => page(name));

test.each(['さくらんぼと[さくら]が', '東京都と[京都]', '王国の[王]', '[สมชาย]ไปตลาด', '[Orla]は来た', '_[Orla]_'])(
  'a name is a whole word where no spaces are written: “%s”',
  (expected) => expect(marked(new Links(UNSPACED), expected.replace(/[[\]]/g, ''))).toBe(expected),
);

const LONG = ['Captain Vesna Korr', 'Old Tom Reed', 'Ida Reed', 'The Eel King', 'Aldous of Harrow', 'Mira’s mother'];

test.each([
  'Then [Vesna] came.',
  '[Korr]’s ship',
  'Ask [Captain Korr].',
  '[Vesna Korr] and [Tom]',
  'Kirje on [Vesnalle].',
  'Captain! Old habits. Eel pie for the King.',
  'Vesna Smith met Ana Korr.',
  'a tom cat',
  'Reed is either, but [Ida] is one.',
  '[Aldous] left Harrow with Mira.',
])('a person goes by a part of their name that is nobody else’s: “%s”', (expected) => {
  expect(marked(new Links(LONG.map((name) => page(name))), expected.replace(/[[\]]/g, ''))).toBe(expected);
});

test('a part of a name yields to a page or a player who is called that', () => {
  const [captain, text] = [page('Captain Vesna Korr'), 'Vesna came'];
  expect(new Links([captain, page('Vesna')]).pagesIn({ id: 'here', text })).toMatchObject([{ id: 'Vesna' }]);
  expect(new Links([captain], { seats: { a: { name: 'Vesna K.' } } }).pagesIn({ id: 'here', text })).toEqual([]);
  expect(new Links([captain]).mentioning(captain, [{ id: 'here', text }])).toHaveLength(1);
});

test('a wiki link needs no capital, and may name a folder, a heading or nothing that is here', () => {
  const text = '[[the well]], [[Places/The Watch#Roster|them]], ![[Ford]] and [[Nowhere|a gap]]';
  expect(marked(new Links(PLACES), text)).toBe('[the well], [them], [Ford] and a gap');
});

test('a name that never links does so only in brackets, in a new age too, until that is taken back', () => {
  const { aino, spirit } = exampleTable();
  const read = (phone) => marked(new Links(pages(phone), phone.state), 'Spirit, and [[Spirit]]');
  aino.act(chooseLinking(spirit, 'Spirit', false));
  const heir = heirOf(aino, fantasy, inheritAll(aino.state, fantasy));
  expect([read(aino), read(heir)]).toEqual(['Spirit, and [Spirit]', 'Spirit, and [Spirit]']);
  heir.act(chooseLinking(spirit, 'Spirit', true));
  expect(read(heir)).toBe('[Spirit], and [Spirit]');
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
