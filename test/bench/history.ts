// The history and the chronicle of a 20,000-event table, in Chromium at 4x CPU throttle.
// npm run build && npm run bench -- history
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { startServer } from '../../src/server/server.ts';
import { writeTableFile } from '../../src/sync/file/table-file.ts';
import { writeNote } from '../../src/table/notes.ts';
import { endSession, sessionOf, startSession } from '../../src/table/sessions.ts';
import { undo } from '../../src/table/undo.ts';
import { tab, takeSeat, tap } from '../e2e/support/table.ts';
import { close, roll, sheet, wish } from '../fantasy/support.ts';
import { seatPhones } from '../support/phones.ts';
import { seededRoll } from '../support/seeded.ts';

const EVENTS = 20_000;
const CONFLICTS_A_SESSION = 30;

const [phone] = seatPhones(fantasy, 'fantasy', ['Aino']);
const die = seededRoll(1);
while (phone.log.events.length < EVENTS) {
  const session = phone.act(startSession(phone.seat, []));
  const cast = ['Mori', 'Kisfal'].map((name) => sheet(phone, `${name} ${phone.log.events.length}`, { bold: 4 }));
  for (let left = CONFLICTS_A_SESSION; left > 0; left--) {
    const conflict = phone.act(
      openConflict(
        session,
        cast.map((character, side) => ({ character, side })),
      ),
    );
    for (const one of cast) roll(phone, conflict, one, wish(phone, one, 'bold'), [6, 6, 6, 6].map(die));
    close(phone, conflict);
  }
  phone.act(undo(phone.act(writeNote({ topic: 'lore', title: 'A slip', text: '', removed: false }))));
  phone.act(endSession(sessionOf(phone.state, phone.seat).id));
}
const invite = { id: phone.log.table, key: new Uint8Array(32), keyNumber: 1, relays: [], stun: [] };
const file = writeTableFile({ tables: [{ invite, name: 'Long', update: phone.engine.replica.diff() }], extras: {} });

const server = await startServer({ root: 'dist' });
const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({ viewport: { width: 390, height: 844 }, bypassCSP: true });
page.setDefaultTimeout(120_000);
await page.goto(`${server.url}#/open`);
await page
  .locator('input[type=file]')
  .setInputFiles({ name: 'long.txt', mimeType: 'text/plain', buffer: Buffer.from(file) });
await tap(page, 'Open the table');
await takeSeat(page, 'Ben');
await tab(page, 'Table');
await page.waitForTimeout(5_000);
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });

async function time(what, act, words) {
  const start = performance.now();
  await act();
  await page.waitForFunction((text) => document.querySelector('main').textContent.includes(text), words);
  console.log(`${what}: ${(performance.now() - start).toFixed(0)} ms`);
}

console.log(`${phone.log.events.length} events`);
await time('open the history', () => tap(page, /^History/), 'The session ended.');
await page.getByText('Undid: Aino wrote').first().waitFor();
await tap(page.getByRole('listitem').filter({ hasText: 'The session ended.' }).first(), /ended/);
await time('undo in it', () => tap(page, 'Undo it'), 'Undid: The session ended.');
await time('search all of it', () => page.getByLabel('Search the history').fill('no such words'), 'Nothing matches.');
await tab(page, 'World');
await time('then open the chronicle', () => tap(page, 'Chronicle'), 'Session 1');
await browser.close();
await server.close();
