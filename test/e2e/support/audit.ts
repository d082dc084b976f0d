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
async function axeFaults(runOnly) {
  const { violations } = await window.axe.run(document, { runOnly, resultTypes: ['violations'], selectors: false });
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

/** Sets the browser's own text size, which moves `em` media queries too, as a phone's setting does. */
export async function textSizer(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.enable');
  return (scale) => devtools.send('Page.setFontSizes', { fontSizes: { standard: TEXT_PX * scale } });
}

/**
 * Call it before the page loads. Gives a function that lists what is wrong with the screen that is showing.
 * With an `englishFinder`, it goes through the other languages too.
 */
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
    await check('dark', axeFaults, COLOUR_RULES);
    await keep('dark');
    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize(NARROW);
    await check('320 px', layoutFaults);
    for (const language of english ? [...translatedLanguages(), PSEUDO] : []) {
      await setPhonesLanguage(page, language);
      await check(`320 px in ${language}`, layoutFaults);
      if (language === PSEUDO) faults.push(...(await english.leftIn(page)).map((text) => `not translated: ${text}`));
      else await keep(language);
    }
    if (english) await setPhonesLanguage(page, 'en');
    await page.setViewportSize(usual);
    await sizeText(2);
    await check('200% text', layoutFaults);
    await sizeText(1);
    return faults;
  };
}
