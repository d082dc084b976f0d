import { expect } from '@playwright/test';
import { tab, takeSeat, tap } from './table.ts';

/** The status in the header. */
export const chip = (page) => page.getByRole('button', { name: /^Sync: / });

/** Ends on the Table tab. */
export async function inviteLink(page) {
  await tab(page, 'Table');
  await tap(page, 'Invite players');
  const link = await page.getByLabel('Invite link').inputValue();
  await tab(page, 'Table');
  return link;
}

/** Ends on the Table tab. */
export async function join(page, link, name) {
  await page.goto(link);
  await takeSeat(page, name);
  await tab(page, 'Table');
}

/** Gives a tablet with no seat. The host ends on the Table tab. */
export async function displayFor(host, newPhone) {
  const tablet = await newPhone({ viewport: { width: 1180, height: 820 } });
  await tablet.goto(await inviteLink(host));
  await tap(tablet, 'Use as the table display');
  return tablet;
}

/** Opens the sync sheet, waits until a person's row says this, and closes it. */
export async function expectRow(page, name, words) {
  await chip(page).click();
  const sheet = page.getByRole('dialog', { name: 'Sync' });
  await expect(
    sheet.getByRole('list', { name: 'Who has what' }).getByRole('listitem').filter({ hasText: name }),
  ).toContainText(words);
  await tap(sheet, 'Close');
}

/** Waits until each phone says that all the others have everything. */
export async function expectInStep(...pages) {
  for (const page of pages) await expect(chip(page)).toContainText(/ha(s|ve) everything/);
}

export const withoutWebRtc = (page) =>
  page.context().addInitScript(() => {
    delete window.RTCPeerConnection;
    delete window.webkitRTCPeerConnection;
  });

/** Runs in the page: counts what arrives on any socket or data channel. It only listens. */
function countArrivals() {
  window.arrivals = 0;
  const counted = (pipe) => {
    pipe.addEventListener('message', () => window.arrivals++);
    return pipe;
  };
  window.WebSocket = new Proxy(WebSocket, { construct: (target, args) => counted(new target(...args)) });
  const prototype = window.RTCPeerConnection?.prototype ?? {};
  const { createDataChannel } = prototype;
  prototype.createDataChannel = function (...args) {
    return counted(createDataChannel.apply(this, args));
  };
}

/**
 * Lets a test take a phone's network away. Call it before the page loads the app: `setOffline` alone leaves an open
 * data channel working, and packet loss only reaches a connection that was made while emulation was on.
 * While a cut holds a socket, Chromium's network process spins a whole core, so keep a cut short.
 */
export async function cuttable(page) {
  await page.addInitScript(countArrivals);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  const emulate = (offline, packetLoss) =>
    devtools.send('Network.emulateNetworkConditions', {
      offline,
      packetLoss,
      latency: 1,
      downloadThroughput: 1e8,
      uploadThroughput: 1e8,
    });
  await emulate(false, 0.001);
  const arrivals = () => page.evaluate(() => window.arrivals);
  return {
    /** Messages that have reached the page by any pipe, heartbeats included, since it loaded or was cut off. */
    arrivals,
    async cut() {
      await emulate(true, 100);
      // What was already on its way.
      await page.waitForTimeout(150);
      await page.evaluate(() => {
        window.arrivals = 0;
      });
    },
    heal: () => emulate(false, 0.001),
  };
}
