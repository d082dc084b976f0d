/** Phones last heard of within this long of each other were at the same sitting. */
export const SITTING_MS = 12 * 60 * 60 * 1000;
