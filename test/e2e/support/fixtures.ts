import { test as base, chromium, expect } from '@playwright/test';
import { findBrowser } from '../../../scripts/find-browser.js';
import { startServer } from '../../../src/server/server.ts';
import { FakeCamera } from './camera.ts';
import { slowWifi } from './wifi.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, permissions: ['camera'] };

/** The browser reads only the last such flag, so this repeats those of Playwright's that matter here. */
const UNWANTED = [
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
  // The address bar's own pages, which take a second of processor time for each phone.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton',
  // A process that is started for each phone, in case it opens another page.
  'SpareRendererForSitePerProcess',
];

export const launchOptions = (camera) => ({
  executablePath: findBrowser(),
  args: [
    ...camera.args,
    '--allow-loopback-in-peer-connection',
    '--disable-quic',
    `--disable-features=${UNWANTED.join()}`,
    // Whatever a default says, nothing but loopback can be reached by name.
    '--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
});

export const test = base.extend({
  root: 'dist',

  /** The production build, with its relay. */
  server: async ({ root }, use) => {
    const server = await startServer({ root });
    await use(server);
    await server.close();
  },

  wifi: async ({ server }, use) => {
    const wifi = await slowWifi(server.url);
    await use(wifi);
    wifi.close();
  },

  camera: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const camera = new FakeCamera();
      await use(camera);
      camera.remove();
    },
    { scope: 'worker' },
  ],

  browser: [
    async ({ camera }, use) => {
      const browser = await chromium.launch(launchOptions(camera));
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  /** Gives the page of a new phone, with storage of its own. Any uncaught error on it fails the test. */
  newPhone: async ({ browser, server }, use, info) => {
    const contexts = [];
    const errors = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ ...PHONE, baseURL: server.url, ...options });
      context.setDefaultTimeout(20_000);
      context.on('weberror', (failure) => errors.push(String(failure.error().stack)));
      contexts.push(context);
      return context.newPage();
    });
    // Playwright describes only one page of a failed test.
    const pages = info.status === 'passed' ? [] : contexts.flatMap((context) => context.pages());
    for (const [at, page] of pages.entries())
      await page.screenshot({ path: info.outputPath(`phone-${at}.png`), timeout: 5_000 }).catch(() => {});
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
