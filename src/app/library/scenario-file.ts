// For the import worker, which alone holds the means to tell a text's encoding.
import { type Refusal, refuse } from '../../log/gate.ts';
import { decode } from '../../oracle/import/decode.ts';
import { type Reading, readScenario } from '../../table/scenario/read.ts';
import { MOST_BYTES, TOO_LARGE } from '../../table/scenario/scenario.ts';

/** From a chosen file or pasted text. */
export async function openScenario(source: Blob | string): Promise<Reading | Refusal> {
  if (typeof source === 'string') return readScenario(source);
  if (source.size > MOST_BYTES) return TOO_LARGE;
  const read = decode(new Uint8Array(await source.arrayBuffer()));
  return 'refusal' in read ? refuse('not-text', read.refusal) : readScenario(read.text);
}
