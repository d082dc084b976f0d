import { expect } from '@playwright/test';
import { button, tap, unfoldTo } from '../support/table.ts';

export const UNBROKEN = 'Llanfairpwllgwyngyllgogerychwyrndrobwll';
export const RIGHT_TO_LEFT = 'شهرزاد بنت الوزير';
/** As it stands in a sentence. */
export const isolated = (text) => `\u2068${text}\u2069`;

/** Ways to get about, each of which calls `look(name)` on what it reaches. */
export function stepsFor(page, look) {
  const dialog = page.getByRole('dialog').last();
  /** Taps a button, and looks once `shows` (a button's name, or a locator) is there. */
  const see = async (name, target, shows) => {
    if (target) {
      await unfoldTo(page, target);
      await button(page, target).first().click();
    }
    await expect((shows.waitFor ? shows : button(page, shows)).first()).toBeVisible();
    await look(name);
  };
  const close = async () => {
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
  };
  return {
    see,
    dialog,
    close,
    heading: (name) => page.getByRole('heading', { name }),
    /** Opens a sheet, looks, and closes it. */
    async sheet(name, target) {
      await see(name, target, dialog);
      await close();
    },
    /** Opens a screen, looks, and goes back. */
    async visit(name, target, shows = 'Back') {
      await see(name, target, shows);
      await tap(page, 'Back');
    },
  };
}
