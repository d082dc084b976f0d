const APART_MS = 160;

/** The middle of a control, once it would take a tap. */
export async function spotOn(control, across = 0.5) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

/** Real touches, which land on whatever is there. Unlike a locator's click, they wait for nothing. */
export async function thumbOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (spot) =>
    Promise.all([
      devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot] }),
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
