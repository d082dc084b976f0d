/** 32-bit FNV-1a. It tells damage, not forgery: whoever can write to the disk has the key too. */
export function checksum(content: Uint8Array | string): number {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return sum >>> 0;
}
