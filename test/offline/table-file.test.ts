import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { armour } from '../../src/sync/file/armour.ts';
import { readChosenFile, readTableFile, writeTableFile } from '../../src/sync/file/table-file.ts';
import { inviteLink } from '../../src/sync/invite.ts';
import { seededBytes, seededInvite, seededUpdate } from './seeded.ts';

const tableOf = (seed, name) => ({ invite: seededInvite(seed), name, update: seededUpdate(seed, 30) });
const file = { tables: [tableOf(1, 'Häxan 魔女'), tableOf(2, '<b>')], extras: { oracles: [{ name: 'Omens' }] } };
const text = writeTableFile(file);
const lines = text.split('\n');
const faultOf = (input) => readTableFile(input).fault;

/** A file with a right checksum around any body. */
function wrapped(body, version = 1) {
  const checked = Buffer.concat([Buffer.alloc(4), Buffer.of(version), body]);
  checked.writeUInt32BE(checked.length + 8);
  return armour('', Buffer.concat([createHash('sha256').update(checked).digest().subarray(0, 8), checked]));
}

test('a file names its tables, above its writer’s note', () => {
  expect(lines[0]).toBe('Brass Mirror: Häxan 魔女, <b>');
  const note = { untitled: 'varmuuskopio', lines: ['Sisältää avaimen.'] };
  const noted = writeTableFile({ tables: [], extras: file.extras, note });
  expect(noted).toMatch(/^Brass Mirror: varmuuskopio\n\nSisältää avaimen\.\n/);
  expect(readTableFile(noted).extras).toEqual(file.extras);
});

test.each([
  ['as written', text],
  ['with a BOM and CRLF', Buffer.from(`\ufeff${lines.join('\r\n')}`)],
  ['with CR alone', lines.join('\r')],
  ['as UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as UTF-16BE with no BOM', Buffer.from(text, 'utf16le').swap16()],
  ['as Latin-1', Buffer.from(text, 'latin1')],
  ['on one line', lines.join(' ')],
  ['wrapped again', lines.join(' ').replace(/.{17}/g, '$&\n')],
  [
    'quoted twice in a mail',
    `Here!\n\nOn Friday, Aino wrote:\n${lines.map((line) => `> > ${line}`).join('\n')}\n-- \nBen`,
  ],
  ['as quoted-printable', lines.map((line) => `${line.slice(0, 30)}=\r\n${line.slice(30)}=20`).join('\r\n')],
  ['as HTML', lines.map((line) => `&gt;&nbsp;${line}`).join('<br>')],
  ['with invisible characters', text.replace(/.{20}/g, '$&\u200b\u00ad').replaceAll(' ', '\u00a0')],
])('reads %s', (_, input) => {
  expect(readTableFile(input)).toEqual({ ok: true, ...file });
});

test('two files pasted together give the tables of both', () => {
  const other = writeTableFile({ tables: [tableOf(3, 'Third')], extras: {} });
  expect(readTableFile(text + other).tables.map(({ name }) => name)).toEqual(['Häxan 魔女', '<b>', 'Third']);
  expect(faultOf(text.slice(0, -200) + other)).toBe('cut');
  expect(faultOf(other + text.slice(400))).toBe('cut');
});

test('a table may be named like a marker', () => {
  const tables = [tableOf(1, 'BEGIN BRASS-MIRROR FILE'), tableOf(2, 'END BRASS<br>MIRROR FILE')];
  for (const table of tables)
    expect(readTableFile(writeTableFile({ tables: [table], extras: {} })).tables).toEqual([table]);
});

test.each([
  ['nothing', ' \n', 'empty'],
  ['a shopping list', 'dice\npencils', 'foreign'],
  ['an invite', inviteLink(seededInvite(1), 'https://app.example/'), 'invite'],
  ['the note alone', lines.slice(0, 4).join('\n'), 'cut'],
  ['a lost end', text.slice(0, -100), 'cut'],
  ['a lost start', lines.slice(9).join('\n'), 'cut'],
  ['a lost line', lines.toSpliced(10, 1).join('\n'), 'cut'],
  ['a changed line', lines.with(10, lines[10].toLowerCase()).join('\n'), 'altered'],
  ['a newer format', wrapped(Buffer.of(1, 2, 3), 2), 'newer'],
  ['what inflates past the limit', wrapped(deflateRawSync(Buffer.alloc(65 * 2 ** 20), { level: 1 })), 'too-large'],
  ['a huge file', new Uint8Array(65 * 2 ** 20), 'too-large'],
  [
    'a log that is not one',
    writeTableFile({ tables: [{ ...tableOf(1, ''), update: Uint8Array.of(9, 9) }], extras: {} }),
    'altered',
  ],
])('refuses %s', (_, input, fault) => {
  expect(faultOf(input)).toBe(fault);
});

test('a video is refused by its start, and a long file in a long mail is read', async () => {
  const video = new Blob([seededBytes(1)(2 ** 19)]);
  video.arrayBuffer = () => Promise.reject(new Error('It was read whole.'));
  expect(await readChosenFile(video)).toEqual({ ok: false, fault: 'foreign' });
  const mail = `${'> Earlier talk.\n'.repeat(2000)}${text}${'> Later talk.\n'.repeat(30_000)}`;
  expect(await readChosenFile(new Blob([Buffer.from(mail, 'utf16le')]))).toEqual({ ok: true, ...file });
});

test('any edit is refused, or changes nothing', () => {
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(70), fc.string(), (at, removed, inserted) => {
      const reading = readTableFile(text.slice(0, at) + inserted + text.slice(at + removed));
      if (reading.ok) expect(reading).toEqual({ ok: true, ...file });
      else expect(['cut', 'altered']).toContain(reading.fault);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('garbage under a right checksum is refused', () => {
  const body = fc.oneof(
    fc.uint8Array({ maxLength: 60 }),
    fc.json().map((json) => deflateRawSync(`{"tables":[${json}],"extras":{}}\n`)),
  );
  fc.assert(
    fc.property(body, (bytes) => faultOf(wrapped(bytes)) === 'altered'),
    { seed: 7, numRuns: 300 },
  );
});
