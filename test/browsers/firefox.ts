import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/find-program.js';

const PREFERENCES = {
  // Firefox calls home by name, so with no names it reaches only the test's own server.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'media.peerconnection.ice.loopback': true,
  'media.peerconnection.ice.obfuscate_host_addresses': false,
  // Like a phone whose camera was allowed, it may then use every interface.
  'permissions.default.camera': 1,
};

/** A driver, as phone.ts wants it. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: { width: 390, height: 844 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
