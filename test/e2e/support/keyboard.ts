import { expect } from '@playwright/test';

/** Gets about with Tab and Enter alone, and fails if a step leaves the focus on the body. */
export function keyboardOf(page) {
  const expectFocusKept = () => expect(page.locator('body :focus')).toHaveCount(1);
  const reach = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reaches ${target}.`);
  };
  return {
    reach,
    expectFocusKept,
    async press(...targets) {
      for (const target of targets) {
        await reach(target);
        await page.keyboard.press('Enter');
        await expectFocusKept();
      }
    },
  };
}
