import { secretsIn } from '../../app/library/secrets.ts';
import { newId } from '../../app/random.ts';
import { loader } from '../../app/release/loader.ts';
import { LIMITS } from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import type { NewSheet } from '../../table/character/events.ts';
import { reveal } from '../../table/stage/revealing.ts';
import { type Secret, unrevealed } from '../../table/stage/secret.ts';
import type { TableState } from '../../table/state.ts';
import { format, t } from '../../words/t.ts';
import { traitWithDice } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { toast } from '../kit/toast.tsx';

export type Written = Pick<Secret, 'kind' | 'of' | 'text'> & Partial<Secret>;

/** One that was prepared is in its scenario, and not in the private store. */
export type Kept = Secret & { scenario?: Id };

const scenarios = loader(() => import('../scenario/library.ts'), 'extras');

export interface Secrets<State extends TableState> {
  /** This table's, on this phone. */
  kept: Kept[];
  /** False, after saying why, when it is empty or too long. */
  keep(secret: Written): Promise<boolean>;
  /** For a character that was written in a game's full form. */
  keepSheet(sheet: NewSheet): Promise<boolean>;
  forget(secret: Secret): Promise<void>;
  /** Gives the id of its first event. `writing` is for a trait that is used as it is revealed. */
  reveal(secret: Kept, writing?: Action<State>, said?: string): Promise<string | undefined>;
}

export function useSecrets<State extends TableState>(): Secrets<State> {
  const { table, game, state, seat, session, act } = useTable<State>();
  const secrets = secretsIn(table.privateStore);
  const own = secrets.all().map(([, secret]) => secret);
  const standing = new Set(own.some(({ revealed }) => revealed) ? table.log?.standing.map(({ id }) => id) : []);
  const store = (secret: Secret): void => secrets.set(secret.id, secret);
  // What is shown points at its character as it is now, and an undo may change that back.
  const asStored = (secret: Secret): Secret => secrets.get(secret.id) ?? secret;
  const run = session?.gm === seat ? state.runs[session.id] : undefined;
  const prepared = (run && scenarios.value?.preparedSecrets(game.rules, state, run.scenario)) ?? [];
  const keep = async (written: Written): Promise<boolean> => {
    const text = written.text.trim();
    if (text && text.length <= LIMITS.words) {
      const fresh = { format: 1, id: newId(), table: table.id, written: Date.now(), revealed: null } as const;
      const held = asStored({ ...fresh, ...written });
      // A whole sheet gives way to its line once that is rewritten.
      store({ ...held, text, sheet: held.text.trim() === text ? held.sheet : undefined });
      return true;
    }
    toast(text ? format(say('field.too-long', { limit: LIMITS.words })) : t('Write the secret first.'));
    return false;
  };
  return {
    kept: [
      ...unrevealed(own, (event) => !table.log || standing.has(event), state.merged),
      ...prepared.map((secret): Kept => ({ ...secret, format: 1, table: table.id, written: 0, revealed: null })),
    ],
    keep,
    async keepSheet(sheet) {
      const traits = sheet.traits.map((trait) => traitWithDice(game.rules, trait));
      const text = `${sheet.name ?? ''}: ${traits.join(', ')}`.slice(0, LIMITS.words);
      const isKept = await keep({ kind: 'character', of: null, text, sheet: sheet as Secret['sheet'] });
      if (isKept) toast(t('Kept secret, on the {runner}’s side.', { runner: game.runner }));
      return isKept;
    },
    async forget(secret) {
      const held = asStored(secret);
      secrets.remove(held.id);
      toast(t('Forgotten.'), { label: t('Undo'), run: () => store(held) });
    },
    async reveal(secret, writing, said) {
      const [first] = (await act(reveal(game.rules, secret, writing as Action<TableState>), said)) ?? [];
      if (first && !secret.scenario) store({ ...asStored(secret), revealed: first.id });
      return first?.id;
    },
  };
}
