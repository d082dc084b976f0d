import type { Signal } from '@preact/signals';
import { NO_SECRET, type Secret } from '../../../games/d0/secrets.ts';
import type { D0State } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { keptBids } from '../../context/removal.ts';

/** By table, auction and character. They outlast the announcement, which can be undone. */
const kept = keptBids as Signal<Record<Id, Record<Id, Record<Id, Partial<Secret>>>>>;

export interface KeptSecrets {
  all(): Record<Id, Secret>;
  of(character: Id): Secret;
  change(character: Id, changes: Partial<Secret>): void;
}

/** What this phone knows of one sealed auction, kept through a reload. */
export function keptSecrets(state: D0State, table: Id, auction: Id): KeptSecrets {
  const held = (): Record<Id, Partial<Secret>> => kept.value[table]?.[auction] ?? {};
  const of = (character: Id): Secret => ({ ...NO_SECRET, ...held()[character] });
  return {
    all: () => Object.fromEntries(Object.keys(held()).map((id) => [id, of(id)])),
    of,
    change(character, changes): void {
      const recent = Object.entries(kept.value[table] ?? {}).filter(([id]) => !(id in state.past));
      const changed = { ...held(), [character]: { ...of(character), ...changes } };
      kept.value = { ...kept.value, [table]: { ...Object.fromEntries(recent), [auction]: changed } };
    },
  };
}
