import type { Messages } from '@lingui/core';

export type Compiled = Messages[string];

/** One part of the app's messages in one language. scripts/words/ builds them. */
export interface Catalogue {
  /** By the number that the build puts in place of a message's English or code. A 0 is another part's. */
  readonly listed: readonly (Compiled | 0)[];
  /** By `storedKey`, or by a code that was not numbered. */
  readonly named: Readonly<Record<string, Compiled>>;
}

/** Short, so that a catalogue need not repeat the English. The build fails if two texts share one. */
export function storedKey(english: string): string {
  let hash = 0;
  for (let at = 0; at < english.length; at++) hash = (Math.imul(hash, 31) + english.charCodeAt(at)) >>> 0;
  return `~${hash.toString(36)}`;
}
