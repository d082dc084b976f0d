const APART_MS = 160;
/** It takes a person longer than this to see a control and decide on it. A touch any sooner is a second tap. */
const DECIDING_MS = 400;
/** A fingertip. The browser moves a touch that misses to a control within it. */
const FINGER = { radiusX: 12, radiusY: 12 };
const EDGE_PX = 3;

/** A spot on a control, once a person could have chosen it. `across` runs from its left edge, 0, to its right, 1. */
export async function spotOn(control, across = 0.5) {
  await control.hover();
  await control.page().waitForTimeout(DECIDING_MS);
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + EDGE_PX + (width - 2 * EDGE_PX) * across, y: y + height / 2 };
}

/** Real touches, which land on whatever is there. Unlike a locator's click, they wait for nothing. */
export async function thumbOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (spot) =>
    Promise.all([
      devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ ...spot, ...FINGER }] }),
      devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
  const taps = (...spots) =>
    Promise.all(spots.map((spot, at) => new Promise((due) => setTimeout(due, at * APART_MS)).then(() => touch(spot))));
  return {
    taps,
    async twice(control, across) {
      const spot = await spotOn(control, across);
      await taps(spot, spot);
    },
  };
}
