import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import { type Message, say } from '../../log/message.ts';
import { called } from '../character/record.ts';
import { SnapshotArrived } from '../snapshot/arrival.ts';
import type { TableState } from '../state.ts';
import { sentFrom } from './out.ts';

/** Why the events that were `brought` from a table must stay: a character of theirs is in a later table's hand. */
export function dealtAgain(
  { standing, state }: History<TableState>,
  table: Id,
  brought: ReadonlySet<Id>,
): Message | undefined {
  const arrived = standing.flatMap((event) =>
    brought.has(event.id) && SnapshotArrived.is(event) ? event.body.fresh : [],
  );
  for (const { name, slot, hand, givenUp, home } of sentFrom(state).filter((other) => other.table !== table)) {
    const dealt = givenUp && !home ? undefined : hand.find((id) => brought.has(id) || arrived.includes(id));
    if (!dealt) continue;
    const character = called(state, dealt);
    return home
      ? say('convention.depended-on', { name, slot })
      : say('convention.dealt-again', { character, name, slot });
  }

  return undefined;
}
