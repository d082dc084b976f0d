import { expect } from '@playwright/test';
import axe from 'axe-core';
import { translatedLanguages } from '../../../scripts/words/translations.ts';
import { PSEUDO, setPhonesLanguage } from './languages.ts';

/** A folder for a picture of every screen in both themes, for looking through them all. */
const { SCREENS } = process.env;
const NARROW = { width: 320, height: 568 };
const TEXT_PX = 16;
/** The only rules whose verdict depends on the theme. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. */
async function axeFaults(options) {
  const { violations } = await window.axe.run(document, { ...options, resultTypes: ['violations'], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Runs in the page: whatever sticks out sideways, and every target under 44 px. */
function layoutFaults() {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = [];
  for (const element of within.querySelectorAll(':not(svg *, .spoken, .spoken *)')) {
    if (!element.checkVisibility()) continue;
    const blame = (fault) => faults.push(`${fault}: ${element.outerHTML.slice(0, 120)}`);
    const { left, right, width, height } = (element.closest('label') ?? element).getBoundingClientRect();
    // The row of bidders is swiped, and shortens their names.
    const strip = element.closest('.bidders > .chips');
    if (!strip && (left < -1 || right > document.documentElement.clientWidth + 1)) blame('off the screen');
    const holdsText = element.matches('button, .screen-body, .dock, .dock-list, .card');
    if (!strip && holdsText && element.scrollWidth > element.clientWidth + 1) blame('overflows');
    const isTarget = element.matches('button, input, select, textarea, summary, a:not(p a)');
    if (isTarget && Math.min(width, height) < 43.5) blame(`${Math.round(width)}x${Math.round(height)}`);
  }
  return faults;
}

/** Runs in the page: words that are split over two lines, and headings that are cut short. A long name may be either. */
function wordFaults() {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isLongName = (text) => /\S{35}/.test(text);
  const range = document.createRange();
  const lines = () => new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
  const faults = [];
  for (const element of within.querySelectorAll(':not(svg *, .spoken, .spoken *, textarea, code)')) {
    if (!element.checkVisibility()) continue;
    const isCut = element.matches('h1, h2') && element.scrollHeight > element.clientHeight + 8;
    if (isCut && !isLongName(element.textContent)) faults.push(`cut short: ${element.textContent}`);
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || isLongName(node.data)) continue;
      range.selectNode(node);
      if (lines() < 2) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        range.setStart(node, index + 1);
        range.setEnd(node, index + word.length);
        if (lines() > 1) faults.push(`split: ${word} in ${element.outerHTML.slice(0, 120)}`);
      }
    }
  }
  return faults;
}

/** Sets the browser's own text size, which moves `em` media queries too, as a phone's setting does. */
export async function textSizer(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.enable');
  return (scale) => devtools.send('Page.setFontSizes', { fontSizes: { standard: TEXT_PX * scale } });
}

/** The cheap part of what `auditor` does, to the screen as it is. */
export async function glancer(page) {
  await page.addInitScript(axe.source);
  const rules = Object.fromEntries(COLOUR_RULES.map((rule) => [rule, { enabled: false }]));
  return async () => [...(await page.evaluate(axeFaults, { rules })), ...(await page.evaluate(layoutFaults))];
}

/** Call it before the page loads. Gives a function that lists what is wrong with the screen that is showing. */
export async function auditor(page, english) {
  await page.addInitScript(axe.source);
  const sizeText = await textSizer(page);
  const usual = page.viewportSize();
  return async (name) => {
    const faults = [];
    const keep = (theme) => SCREENS && page.screenshot({ path: `${SCREENS}/${name}.${theme}.png` });
    const check = async (when, script, given) =>
      faults.push(...(await page.evaluate(script, given)).map((fault) => `${when}, ${fault}`));
    await check('light', axeFaults);
    await keep('light');
    await page.emulateMedia({ colorScheme: 'dark' });
    await check('dark', axeFaults, { runOnly: COLOUR_RULES });
    await keep('dark');
    await Promise.all([page.emulateMedia({ colorScheme: 'light' }), page.setViewportSize(NARROW)]);
    await check('320 px', layoutFaults);
    await check('320 px', wordFaults);
    for (const language of translatedLanguages()) {
      await setPhonesLanguage(page, language);
      await check(`320 px in ${language}`, layoutFaults);
      await check(`320 px in ${language}`, wordFaults);
      await keep(language);
    }
    await setPhonesLanguage(page, PSEUDO);
    // A report is worded between taps, and so a moment late.
    await expect
      .configure({ soft: true })
      .poll(() => english.leftIn(page), { message: `${name}: not translated` })
      .toEqual([]);
    await check('320 px in a longer language', layoutFaults);
    // Together, so that they share one painting.
    await Promise.all([page.setViewportSize(usual), sizeText(2), setPhonesLanguage(page, 'en')]);
    await check('200% text', layoutFaults);
    await sizeText(1);
    return faults;
  };
}
