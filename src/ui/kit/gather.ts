const SLICE_MS = 30;

/** Runs a long generator without freezing the screen. */
export async function gather<T>(steps: Iterable<T | Promise<T>>): Promise<T[]> {
  const gathered: T[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const step of steps) {
    // Waiting for every step would let the screen draw after each.
    gathered.push(step instanceof Promise ? await step : step);
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE_MS;
  }
  return gathered;
}
