import { TableBrought } from '../../log/directives.ts';
import type { TableEvent } from '../../log/event.ts';
import { isRefusal, pass, type Refusal, refuse, roomIn, together } from '../../log/gate.ts';
import { say } from '../../log/message.ts';
import { bringTable, type Matches } from '../../table/bring.ts';
import type { Engine } from './engine.ts';

/**
 * Copies the other tables' new rows beside this one's, where they count for nothing until the action lets them in.
 * Several at once cost one fold.
 */
export function bringIn(here: Engine, there: Engine | Engine[], matches: Matches): Refusal | TableEvent[] {
  const [ours, others] = [here.log, [there].flat()];
  const logs = others.flatMap(({ log }) => log ?? []);
  if (!ours || logs.length < others.length) return refuse('not-here', say('app.other-not-arrived'));
  const action = together(...logs.map((log) => bringTable(log, matches)));
  // Rows can never be taken out again, so nothing is copied for an action that would be refused.
  const verdict = pass(ours, here.actor, action);
  if (isRefusal(verdict)) return verdict;
  const news = new Set(verdict.filter(TableBrought.is).flatMap(({ body }) => body.events));
  // Those of a bringing-in that was undone are here already.
  for (const { id } of ours.events) news.delete(id);
  const [needed, room] = [news.size + verdict.length, roomIn(ours)];
  if (needed > room) {
    return refuse('full', say('app.no-room', { needed, room }));
  }
  here.replica.add(others.flatMap(({ replica }) => replica.rows().filter(([id]) => news.has(id))));
  return here.act(action);
}
