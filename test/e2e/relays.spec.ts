import { expect, test } from './support/fixtures.ts';
import { chip } from './support/sync.ts';
import { startTable, tap } from './support/table.ts';

test('a table on the defaults names the new ones, and contacts them only once they are added', async ({
  newPhone,
  server,
}) => {
  const aino = await newPhone({ serviceWorkers: 'block' });
  const added = server.relayUrl.replace('127.0.0.1', 'localhost');
  const dead = `${server.relayUrl}-gone`;
  let relays = [server.relayUrl, dead];
  await aino.route('**/relay.json', (route) => route.fulfill({ json: { version: 1, relays } }));
  const sockets = new Set();
  aino.on('websocket', (socket) => sockets.add(socket.url()));
  await startTable(aino, 'Aino');
  for (const name of ['Invite players', 'Servers and key']) await tap(aino, name);
  await expect(aino.getByRole('list', { name: 'Servers' }).getByRole('listitem')).toHaveCount(2);
  await aino.goBack();

  relays = [added];
  await chip(aino).click();
  const sheet = aino.getByRole('dialog');
  await expect(sheet).toContainText('New tables use localhost');
  await expect(sheet).toContainText('cannot be reached');
  expect(sockets).toEqual(new Set([server.relayUrl, dead]));
  await tap(aino, 'Add the new relays');
  await expect(sheet).toContainText(/The relay at localhost:\d+ is working/);
  await expect(sheet).toContainText(/The relay at 127.0.0.1:\d+ is working/);
  await expect(sheet).not.toContainText('New tables use');
});
