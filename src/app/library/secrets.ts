import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { SECRETS, shelf } from '../../storage/shelf.ts';
import type { Secret } from '../../table/stage/secret.ts';

const stored = shelf<Secret>(SECRETS);

/** Of every table on this phone. Only what is stored shows. */
export const secrets: Signal<Secret[]> = signal([]);

export async function loadSecrets(): Promise<Secret[]> {
  secrets.value = await stored.all();
  return secrets.peek();
}

export async function keepSecrets(kept: readonly Secret[]): Promise<void> {
  await Promise.all(kept.map((secret) => stored.put(secret.id, secret)));
  await loadSecrets();
}

export async function forgetSecret(id: Id): Promise<void> {
  await stored.remove(id);
  await loadSecrets();
}
