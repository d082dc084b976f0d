// What a screen costs a newcomer: the words that they must get past, and the taps.

/** Runs in the page: each piece of text on the screen, scrolled into view or not. A sheet hides what is under it. */
function textsOnScreen() {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return [...top.querySelectorAll(':not(script, .spoken, .spoken *)')]
    .filter((element) => element.checkVisibility())
    .map((element) =>
      element.matches('input:not([type=checkbox], [type=radio]), textarea')
        ? element.value || element.placeholder
        : [...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])).join(''),
    )
    .map((text) => text.trim())
    .filter(Boolean);
}

/** Whatever has a letter in it. */
const wordsIn = (text) => text.match(/\S*\p{L}\S*/gu)?.length ?? 0;

/** Call `read` on each screen. A text that has been on an earlier one, as the tabs have, is not read again. */
export async function readerAt(page) {
  const seen = new Set();
  const reader = {
    taps: 0,
    /** What was new on each screen. */
    screens: [],
    get words() {
      return reader.screens.reduce((sum, { words }) => sum + words, 0);
    },
    async read(shown) {
      await shown.waitFor();
      const fresh = (await page.evaluate(textsOnScreen)).filter((text) => !seen.has(text));
      for (const text of fresh) seen.add(text);
      reader.screens.push({ words: wordsIn(fresh.join(' ')), text: fresh.join(' | ') });
    },
    /** Reads the screen, and then taps this on it. */
    async tap(control) {
      await reader.read(control);
      await control.click();
    },
  };
  // Counted in the page, so that no helper can hide a tap.
  await page.exposeFunction('noteTap', () => reader.taps++);
  await page.addInitScript(() => addEventListener('pointerdown', () => window.noteTap(), true));
  return reader;
}
