/** 32-bit FNV-1a. It tells damage, not forgery: whoever can write to the disk has the key too. */
export function checksum(content: Uint8Array | string): number {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return sum >>> 0;
}

/** The same, but four bytes to a step, for a checkpoint: a start waits for it, and no other build reads it. */
export function quickChecksum(text: string): number {
  const bytes = new TextEncoder().encode(text);
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = checksum(bytes.subarray(words.byteLength));
  for (let at = 0; at < words.length; at++) sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ (words[at] ?? 0), 0x01000193);
  return sum >>> 0;
}
