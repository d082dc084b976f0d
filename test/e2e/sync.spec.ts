import { fromBase64Url, toBase64Url } from '../../src/log/base64url.ts';
import { inviteCode, readInvite } from '../../src/sync/invite.ts';
import { expect, test } from './support/fixtures.ts';
import { chip, cuttable, expectInStep, expectRow, inviteLink, join, withoutWebRtc } from './support/sync.ts';
import { addSeat, button, reloadWhenSaved, startTable, tab, takeSeat, tap } from './support/table.ts';

const people = (page) => page.getByRole('region', { name: 'People' });

async function seat(host, guests) {
  await startTable(host, 'Aino');
  const link = await inviteLink(host);
  for (const [name, page] of Object.entries(guests)) {
    await join(page, link, name);
  }
  await expectInStep(host, ...Object.values(guests));
  return link;
}

test('a phone that is cut off gets nothing, says so, restarts, and catches up without a tap', async ({ newPhone }) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  const network = await cuttable(ben);
  await seat(aino, { Ben: ben });
  await expectRow(ben, 'Aino', 'linked directly');
  expect(await network.arrivals()).toBeGreaterThan(0);

  await network.cut();
  await addSeat(aino, 'Cleo');
  await addSeat(ben, 'Dara');
  await expect(chip(aino)).toHaveText(/1 change only on this phone/);
  await expectRow(ben, 'Aino', 'May lack 1 change · out of reach');
  expect(await network.arrivals()).toBe(0);
  await expect(people(aino)).not.toContainText('Dara');

  await reloadWhenSaved(ben);
  await expect(people(ben)).toContainText('Dara');
  await expect(chip(ben)).toHaveText(/1 change only on this phone/);
  await expect(people(ben)).not.toContainText('Cleo');

  await network.heal();
  await expect(people(ben)).toContainText('Cleo');
  await expect(people(aino)).toContainText('Dara');
  await expectInStep(aino, ben);
  await expectRow(ben, 'Aino', 'linked directly');
});

test('with the relay stopped after they have met, phones go on syncing directly', async ({ newPhone, server }) => {
  const [aino, ben, cleo] = [await newPhone(), await newPhone(), await newPhone()];
  await seat(aino, { Ben: ben, Cleo: cleo });
  await expect(chip(aino)).toContainText('Ben and Cleo have everything');
  await expectRow(ben, 'Aino', 'linked directly');
  await expectRow(ben, 'Cleo', 'linked directly');

  await server.stopRelay();
  await chip(ben).click();
  await expect(ben.getByRole('dialog')).toContainText(/cannot be reached\. The phones sync directly/);
  await tap(ben, 'Close');
  await addSeat(ben, 'Dara');
  for (const page of [aino, cleo]) await expect(people(page)).toContainText('Dara');
  await expectInStep(aino, ben, cleo);
});

test('without WebRTC the relay carries everything, keeps it for a closed phone, and reads none of it', async ({
  newPhone,
  server,
}) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  const traffic = [];
  for (const page of [aino, ben]) {
    await withoutWebRtc(page);
    page.on('websocket', (socket) => {
      traffic.push(socket.url());
      socket.on('framesent', ({ payload }) => traffic.push(payload));
    });
  }
  const link = await seat(aino, { Benedikta: ben });
  await expectRow(aino, 'Benedikta', 'Has everything · through the relay');

  const bensPhone = ben.context();
  await ben.close();
  await addSeat(aino, 'Cleopatra');
  await expect(chip(aino)).toContainText('1 change only on this phone');
  await chip(aino).click();
  await expect(aino.getByRole('dialog')).toContainText('The changes are waiting on the relay');

  // The relay forgets everything, and the phone that is still open fills it again.
  await server.stopRelay();
  await expect(aino.getByRole('dialog')).toContainText('cannot be reached');
  await server.startRelay();
  await expect(aino.getByRole('dialog')).toContainText('The changes are waiting on the relay');
  await aino.close();

  const reopened = await bensPhone.newPage();
  await reopened.goto('./');
  await expect(people(reopened)).toContainText('Cleopatra');

  const { key, id } = readInvite(link).invite;
  const contents = traffic.filter((frame) => frame.startsWith('["EVENT"')).map((frame) => JSON.parse(frame)[1].content);
  expect(contents.length).toBeGreaterThan(5);
  const decoded = contents.map((content) => Buffer.from(fromBase64Url(content.split('.')[3])));
  const seen = Buffer.concat([Buffer.from(traffic.join()), ...decoded]);
  const hex = Buffer.from(key).toString('hex');
  for (const secret of ['Benedikta', 'Cleopatra', 'Salt Road', 'seat.add', id, toBase64Url(key), hex, key])
    expect(seen.includes(secret)).toBe(false);
});

test('joins by a pasted message and by its own scanner, and a wiped phone gets everything back', async ({
  newPhone,
  camera,
}) => {
  const [aino, ben, wiped] = [await newPhone(), await newPhone(), await newPhone()];
  const name = '<img src=x onerror=alert(1)> بن';
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await ben.goto('./');
  await tap(ben, 'Join a table');
  await ben.getByLabel('Invite link').fill(`Come and play!\n> (${link.slice(0, 70)}\n> ${link.slice(70)}). See you`);
  await takeSeat(ben, name);
  await tab(ben, 'Table');
  await expectRow(aino, name, 'Has everything');
  await addSeat(aino, 'Cleo');
  await expectInStep(aino, ben);
  await aino.context().close();

  await tap(ben, 'Invite players');
  await wiped.goto('./#/join');
  await tap(wiped, 'Scan with the camera');
  camera.lookAtPoster('https://example.org/menu');
  await expect(wiped.getByRole('alert')).toContainText('That QR code is not an invite');
  await camera.film(ben.getByRole('img', { name: 'Invite code' }), () =>
    expect(button(wiped, 'Been here before?')).toBeVisible(),
  );
  await tap(wiped, 'Been here before?');
  await tap(wiped, 'Aino');
  await tab(wiped, 'Table');
  await expect(people(wiped)).toContainText(name);
  await expect(people(wiped)).toContainText('Cleo');
  await expectRow(ben, 'Aino', 'Has everything · linked directly');
});

test('a cut invite and a wrong key each get a plain message, and change nothing', async ({ newPhone }) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  const wrong = `./#/join/${inviteCode({ ...readInvite(link).invite, key: new Uint8Array(32).fill(7) })}`;

  await ben.goto(link.slice(0, -9));
  await expect(ben.getByRole('alert')).toContainText('cut short');
  await ben.getByLabel('Invite link').fill('see you at eight');
  await tap(ben, 'Join');
  await expect(ben.getByRole('alert')).toContainText('There is no invite in that text');

  await ben.goto(wrong);
  await expect(ben.getByRole('main')).toContainText('key is wrong or has been changed');
  await tap(ben, 'Give up joining');
  await expect(ben.getByText('Real dice, one table')).toBeVisible();

  await ben.goto(wrong);
  await expect(ben.getByRole('main')).toContainText('has not reached this phone yet');
  await join(ben, link, 'Ben');

  await aino.goto(wrong);
  await expect(aino.getByRole('alert')).toContainText('under another key, and nothing was changed');
  await tap(aino, 'Open the table as it is');
  expect(await inviteLink(aino)).toBe(link);
  await expectInStep(aino, ben);
});

test('a new key shuts a stranger out, loses nothing, and is not rolled back by an old invite', async ({ newPhone }) => {
  const [aino, ben, stranger] = [await newPhone(), await newPhone(), await newPhone()];
  const oldLink = await seat(aino, { Ben: ben, Stranger: stranger });
  const bensOtherTab = await ben.context().newPage();
  await bensOtherTab.goto(ben.url());
  await expectInStep(bensOtherTab);

  await tap(aino, 'Invite players');
  await tap(aino, 'Servers and key');
  await tap(aino, 'Change the table’s key');
  await tap(aino, 'Change the key');
  await expect(aino.getByLabel('Invite link')).not.toHaveValue(oldLink);
  const newLink = await inviteLink(aino);
  await addSeat(aino, 'Secret');
  await expect(chip(ben)).toContainText('This phone needs the new invite');
  await addSeat(ben, 'Unsynced');
  const latecomer = await newPhone();
  await latecomer.goto(oldLink);
  await expect(latecomer.getByRole('main')).toContainText('This invite is old');

  await chip(ben).click();
  await expect(ben.getByRole('dialog')).toContainText('Ask Aino for the new invite');
  await tap(ben, 'Take the new invite');
  await ben.getByLabel('Invite link').fill(newLink);
  await tap(ben, 'Take the new key');
  await addSeat(ben, 'Later');
  for (const page of [aino, ben, bensOtherTab])
    for (const name of ['Secret', 'Unsynced', 'Later']) await expect(people(page)).toContainText(name);

  await ben.goto(oldLink);
  await expect(ben.getByRole('alert')).toContainText('this phone has the newer one');
  await tap(ben, 'Open the table as it is');
  expect(await inviteLink(ben)).toBe(newLink);
  await reloadWhenSaved(stranger);
  await chip(stranger).click();
  await expect(stranger.getByRole('dialog')).toContainText('is working');
  await expect(stranger.getByRole('listitem').filter({ hasText: 'Has moved to a new key' })).toHaveCount(2);
  await expect(people(stranger)).not.toContainText(/Secret|Unsynced|Later/);
});

test('on a static host it names the public servers first, and contacts only those that are chosen', async ({
  newPhone,
  server,
}) => {
  const [aino, ben] = [await newPhone({ serviceWorkers: 'block' }), await newPhone()];
  await aino.route('**/relay.json', (route) => route.fulfill({ status: 404 }));
  const sockets = [];
  for (const page of [aino, ben]) page.on('websocket', (socket) => sockets.push(socket.url()));
  await startTable(aino, 'Aino');
  await tap(aino, 'Invite players');
  await expect(aino.getByRole('list', { name: 'Servers' })).toContainText('purplerelay.com');

  const relay = server.relayUrl.replace('127.0.0.1', 'localhost');
  await tap(aino, 'Change the servers');
  await aino.getByLabel('Relays').fill('ftp://localhost');
  await aino.getByLabel('STUN servers').fill('');
  await tap(aino, 'Save');
  await expect(aino.getByRole('alert')).toContainText('“ftp://localhost” is not a relay’s address');
  await aino.getByLabel('Relays').fill(` ${relay} `);
  await tap(aino, 'Save');
  await expect(aino.getByRole('list', { name: 'Servers' }).getByRole('listitem')).toHaveText([/^localhost:/]);
  expect(sockets).toEqual([]);
  await tap(aino, 'Share the table');

  await ben.goto(await aino.getByLabel('Invite link').inputValue());
  await expect(ben.getByRole('list', { name: 'Servers' })).toContainText('localhost');
  await tap(ben, 'Join');
  await takeSeat(ben, 'Ben');
  await tab(ben, 'Table');
  await expectInStep(aino, ben);
  expect(new Set(sockets)).toEqual(new Set([relay]));
});
