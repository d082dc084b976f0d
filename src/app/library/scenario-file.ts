import { type Refusal, refuse } from '../../log/gate.ts';
import { say } from '../../log/message.ts';
import type { Decoded } from '../../oracle/import/decode.ts';
import { type Reading, readScenario } from '../../table/scenario/read.ts';
import { MOST_BYTES, TOO_LARGE } from '../../table/scenario/scenario.ts';

/** From a chosen file or pasted text. `decode` tells the encoding, which only the import worker can. */
export async function openScenario(
  source: Blob | string,
  decode: (bytes: Uint8Array) => Decoded | Promise<Decoded>,
): Promise<Reading | Refusal> {
  if (typeof source === 'string') return readScenario(source);
  if (source.size > MOST_BYTES) return TOO_LARGE;
  const bytes = await source.arrayBuffer().catch(() => null);
  const read = bytes ? await decode(new Uint8Array(bytes)) : { refusal: say('import.failed') };
  return 'refusal' in read ? refuse('not-text', read.refusal) : readScenario(read.text);
}
