import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openFolder } from '../../src/app/open-folder.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { editNote } from '../../src/table/notes.ts';
import { bringIn, changesIn, compare, comparePrivately } from '../../src/table/world/adding.ts';
import { chooseLinking, namePage } from '../../src/table/world/edits.ts';
import { FolderReader } from '../../src/table/world/folder.ts';
import { Links } from '../../src/table/world/links.ts';
import { pageLook } from '../../src/table/world/page.ts';
import { paced } from '../../src/ui/publish/pace.ts';
import { zipOf } from '../../src/ui/world/zip.ts';
import { meet, seatPhones } from '../support/phones.ts';
import { sampleWorld } from './sample-world.ts';
import { note, pageOf, pages } from './support.ts';
import { takeHome } from './taking-home.ts';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const loose = (files) => Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) }));
const zipped = (files) => [
  { name: 'vault.zip', bytes: zipSync(Object.fromEntries(loose(files).map(({ name, bytes }) => [name, bytes]))) },
];
const emptyTable = (rules = fantasy, game = 'fantasy') => seatPhones(rules, game, ['Eero'], 9)[0];

function preview(phone, picked) {
  const opened = openFolder(picked);
  const reader = new FolderReader(opened, phone.state);
  for (const file of reader.files) reader.read(file);
  return {
    read: reader.pages,
    compared: compare(reader.pages, phone.state, pages(phone)),
    skipped: [...opened.skipped, ...reader.skipped, ...reader.leftOver],
  };
}

const bring = (phone, picked, replaces = false) =>
  phone.act(bringIn(changesIn(preview(phone, picked).compared, replaces)));
const statuses = (phone, picked) =>
  Object.fromEntries(preview(phone, picked).compared.map(({ packed, status }) => [packed.page.name, status]));
const named = (phone, name) => pages(phone).find((page) => page.name === name);

const SADE =
  '---\naliases:\n  - The Ray\n  - 007\nstatus: missing\n---\n# Säde\n\nShe keeps [[Reed Mill|the mill]]. %%A ghost.%%';
const VAULT = { 'World/NPCs/Säde.md': SADE, 'World/Places/Reed Mill.md': 'Ask the Ray.', 'World/Tides.md': '' };

test.each([
  [fantasy, 'fantasy'],
  [d0, 'd0'],
])('a vault becomes linked pages in one step, and a second time doubles nothing (%#)', (rules, game) => {
  const phone = emptyTable(rules, game);
  const step = bring(phone, zipped(VAULT));
  expect(pages(phone)).toMatchObject([
    { name: 'Säde', topic: 'person', aliases: ['The Ray', '007'] },
    { name: 'Reed Mill', topic: 'place' },
    { name: 'Tides', topic: 'lore', words: '' },
  ]);
  const [sade, mill] = pages(phone);
  expect(sade.words).toBe('She keeps [[Reed Mill|the mill]].\n\n- status: missing');
  const links = new Links(pages(phone));
  expect([sade, mill].map(({ id, words }) => links.pagesIn({ id, text: words }))).toEqual([[mill], [sade]]);
  for (const again of [zipped(VAULT), loose({ 'Säde.md': SADE })]) expect(bring(phone, again)).toBeUndefined();
  phone.act(undo(step));
  expect(pages(phone)).toEqual([]);
});

test('two phones that bring the same files while apart have each page once', () => {
  const phones = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben']);
  for (const phone of phones) bring(phone, zipped(VAULT));
  meet(...phones);
  expect([pages(phones[0]).length, phones[0].notices]).toEqual([3, []]);
});

test('a page that is here gains what it lacks, and loses its words only when asked', () => {
  const { phone, mori, ford } = sampleWorld();
  const picked = loose({ 'Mori.md': '---\nalias: Nameless, Walker\n---\nShe walks.', 'the salt ford.md': 'Dry.' });
  expect(statuses(phone, picked)).toEqual({ Mori: 'adds', 'the salt ford': 'differs' });
  const before = pages(phone);
  const first = bring(phone, picked);
  expect(pageOf(phone, mori)).toMatchObject({ words: 'She walks.', aliases: ['The pilgrim', 'Nameless', 'Walker'] });
  expect(pageOf(phone, ford).words).toContain('Where Mori');
  const second = bring(phone, picked, true);
  expect(pageOf(phone, ford).words).toBe('Dry.');
  for (const step of [second, first]) phone.act(undo(step));
  expect(pages(phone)).toEqual(before);
});

test('a page that was renamed or removed here does not come in again', () => {
  const phone = emptyTable();
  bring(phone, zipped(VAULT));
  const [sade, mill] = Object.values(phone.state.notes);
  phone.act(editNote(sade.id, { ...sade.value, title: 'Ray' }, [sade.version]));
  phone.act(editNote(mill.id, { ...mill.value, removed: true }, [mill.version]));
  expect(bring(phone, zipped(VAULT))).toBeUndefined();
});

test('files of one name stay apart, and a link with a folder finds the right one', () => {
  const phone = emptyTable();
  const picked = zipped({ 'City/Gate.md': 'Iron.', 'Ruins/Gate.md': 'Rust.', 'Zed/Gate.md': 'Iron.' });
  for (const _ of [1, 2]) bring(phone, picked);
  const linked = new Links(pages(phone)).pagesIn({ id: '', text: '[[Ruins/Gate]] [[City/Gate]]' });
  expect([pages(phone).length, linked.map(({ words }) => words)]).toEqual([2, ['Rust.', 'Iron.']]);
});

test('a private import changes no public page, and knows its own from before', () => {
  const phone = emptyTable();
  note(phone, 'Tides', 'Twice a day.');
  bring(phone, loose({ 'Mill.md': 'Old.', 'Ford.md': 'Wet.' }));
  const { read } = preview(phone, loose({ 'Ford.md': 'Wet.', 'Mill.md': 'New.', 'Tides.md': 'A god breathes.' }));
  const statuses = (kept) =>
    comparePrivately(read, { state: phone.state, pages: pages(phone) }, kept).map(({ status }) => status);
  expect([statuses([]), statuses([read[2].packed])]).toEqual([
    ['same', 'public', 'new'],
    ['same', 'public', 'same'],
  ]);
});

test('a note’s first picture is its page’s, and the others are named', () => {
  const notes = {
    'a.md': '![[Art/Map.PNG|300]]\n\nHere. ![[b.jpg]]',
    'c.md': '![x](../art/s%C3%A4%20a.webp) ![[gone.png]]',
  };
  const { read, skipped } = preview(
    emptyTable(),
    zipped({ ...notes, 'Art/map.png': '', 'b.jpg': '', 'sä a.webp': '' }),
  );
  expect(read.map(({ packed, picture }) => [picture.path, packed.page.words])).toEqual([
    ['Art/map.png', 'Here. ![[b.jpg]]'],
    ['sä a.webp', '![[gone.png]]'],
  ]);
  expect(skipped).toEqual([{ path: 'b.jpg', why: 'no-page' }]);
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
/** A zip whose one name is these bytes, and is not marked as UTF-8. */
function withRawName(name) {
  const stand = 'x'.repeat(name.length);
  const [zip] = zipped({ [stand]: SADE });
  const bytes = Buffer.from(zip.bytes);
  for (const at of [bytes.indexOf(stand), bytes.lastIndexOf(stand)]) name.copy(bytes, at);
  return [{ ...zip, bytes }];
}

test.each(
  Object.entries({
    'a byte order mark': loose({ 'Säde.md': `\ufeff${SADE}` }),
    'Windows’ line endings': loose({ 'Säde.MD': SADE.replaceAll('\n', '\r\n') }),
    'UTF-16': loose({ 'Säde.txt': utf16(SADE) }),
    'big-endian UTF-16': loose({ 'Säde.md': utf16(SADE).swap16() }),
    'Windows-1252': loose({ 'Säde.md': Buffer.from(SADE, 'latin1') }),
    'a Mac’s names': withRawName(Buffer.from('Säde.md'.normalize('NFD'))),
    'Windows’ names': withRawName(Buffer.from('V\\S\x84de.md', 'latin1')),
    'Notion’s names': zipped({ [`Säde ${'0a'.repeat(16)}.md`]: SADE }),
    'what systems and editors leave': zipped({
      ...{ 'V/': '', 'V/Säde.md': SADE, '__MACOSX/V/._Säde.md': '\0\x05', 'V/.DS_Store': '\0' },
      ...{ 'V/.obsidian/plugins/a/README.md': 'x', 'V/.trash/Old.md': 'x' },
    }),
  }),
)('a note reads the same with %s', (_, picked) => {
  const phone = emptyTable();
  expect(preview(phone, picked)).toEqual(preview(phone, loose({ 'Säde.md': SADE })));
});

test('what cannot be a page is named, and the rest comes in', () => {
  const files = {
    'a.md': 'Fine.',
    'b.pdf': '%PDF',
    'c.md': '%PDF',
    'd.md': 'x'.repeat(50_001),
    'e.md': '---\na: [\n---\nx',
  };
  const { compared, skipped } = preview(emptyTable(), zipped(files));
  expect(compared.map(({ packed }) => packed.page.words)).toEqual(['Fine.', files['e.md']]);
  expect(skipped.map(({ path, why }) => `${path} ${why}`)).toEqual([
    'b.pdf not-markdown',
    'c.md unreadable',
    'd.md too-long',
  ]);
});

test('too much is refused by the zip’s own list, before anything is inflated', () => {
  const [bomb] = zipped({ 'a.md': new Uint8Array(10_000_001) });
  // Inflating this would fail.
  bomb.bytes.fill(0xff, 40, 400);
  expect(openFolder([bomb])).toEqual({ refused: 'too-much' });
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, at) => [`${at}.md`, '']));
  expect(openFolder(loose(many))).toEqual({ refused: 'too-much' });
  expect(openFolder([{ ...bomb, bytes: bomb.bytes.subarray(0, 500) }])).toEqual({ refused: 'damaged' });
});

async function ownFolder(phone, change = (vault) => vault) {
  const zip = await zipOf('The Salt Road', change((await takeHome(phone)).vault), paced());
  return [{ name: 'The Salt Road.zip', bytes: new Uint8Array(await zip.arrayBuffer()) }];
}

test('the app’s own folder comes back whole at another table, and changes nothing at its own', async () => {
  const { phone, grum } = sampleWorld();
  phone.act(namePage(grum, 'Old: Toll'));
  phone.act(chooseLinking(grum, 'Grum', false));
  note(phone, 'a/b: <c>', '---\ntags: x\n---\n# Big\n_So_ <b>\n\n## Traits\n%%kept%%', 'thing');
  note(phone, 'Harrow Manor', 'Another.');
  const picked = await ownFolder(phone);
  expect(bring(phone, picked)).toBeUndefined();

  const other = emptyTable(d0, 'd0');
  bring(other, picked);
  const whole = ({ state }, page) => ({
    ...JSON.parse(JSON.stringify(page, (key, value) => (key === 'from' ? undefined : value))),
    look: pageLook(state, page),
  });
  expect(pages(phone).map(({ id }) => whole(other, pageOf(other, id)))).toEqual(
    pages(phone).map((page) => whole(phone, page)),
  );
  expect(pageOf(other, grum).sessions[0].from).toBe('The Salt Road');
  expect(pages(other).flatMap(({ id, name }) => (pageOf(phone, id) ? [] : name))).toEqual([
    'Session 1, The Salt Road',
    'Session 2, The Salt Road',
    'The List of The Salt Road',
  ]);
  expect(bring(other, picked)).toBeUndefined();
});

test('the frozen folder comes back whole', () => {
  const phone = emptyTable();
  const picked = [
    { name: 'folder.zip', bytes: readFileSync(new URL('../formats/samples/folder-v1.zip', import.meta.url)) },
  ];
  expect(preview(phone, picked).read.flatMap(({ packed, picture }) => (picture ? packed.page.name : []))).toEqual([
    'The Salt Ford',
  ]);
  bring(phone, picked);
  expect(pages(phone)).toHaveLength(12);
  expect(named(phone, 'Mori')).toMatchObject({
    form: 'character',
    aliases: ['The pilgrim'],
    aim: 'Reach the sea',
    words: '',
  });
  expect(named(phone, 'Grum').story.map(({ kind }) => kind)).toContain('epilogue');
  expect(named(phone, 'The Salt Ford').words).toBe('Where Mori lost her name. The water is also salt on feast days.');
});

test('what was changed in the folder comes back, without what the app had put round it', async () => {
  const { phone, grum, ford } = sampleWorld();
  const picked = await ownFolder(phone, ({ 'Places/The Salt Ford.md': moved, ...vault }) => ({
    ...vault,
    'Rivers/Sweet Ford.md': moved.replaceAll('\n', '\r\n'),
    'People/Grum.md': vault['People/Grum.md'].replace(/A troll who.*/, 'A *lord*.').replace('[]', '[Toll]'),
    'New.md': 'Fresh.',
  }));
  const other = emptyTable();
  bring(other, picked);
  expect(pageOf(other, grum)).toMatchObject({ words: 'A *lord*.', aliases: ['Toll'], form: 'character' });
  expect(pageOf(other, ford)).toMatchObject({ name: 'Sweet Ford', words: pageOf(phone, ford).words });
  bring(phone, picked, true);
  expect([pageOf(phone, grum).words, named(phone, 'New').words]).toEqual(['A *lord*.', 'Fresh.']);
  expect(pageOf(phone, ford).aliases).toEqual(['Sweet Ford']);
});
