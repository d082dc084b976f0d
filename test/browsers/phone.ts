import { expect } from '@playwright/test';

/** Runs in the page: the middle of the control whose name begins so, once nothing covers it. */
function locate(name) {
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (control) => control.getAttribute('aria-label') ?? (control.labels[0] ?? control).textContent;
  const controls = [...within.querySelectorAll('button:not([aria-disabled], :disabled), input, textarea')];
  const control =
    controls.find((each) => nameOf(each).trim() === name) ?? controls.find((each) => nameOf(each).startsWith(name));
  if (!control || document.getAnimations().length > 0) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const middle = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(...middle)) ? middle : null;
}

/** What a person does, by real clicks and keys, in a browser that Playwright cannot drive. */
export function phoneOf(driver) {
  const tap = async (...names) => {
    for (const name of names) {
      let middle = null;
      await expect.poll(async () => (middle = await driver.run(locate, name)), `a control "${name}"`).toBeTruthy();
      await driver.click(...middle);
    }
  };
  return {
    ...driver,
    tap,
    async fill(label, text) {
      await tap(label);
      await driver.type(text);
    },
    shows: (text) => expect.poll(() => driver.run(() => document.body.textContent)).toContain(text),
  };
}
