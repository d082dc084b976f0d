import { useEffect, useMemo, useState } from 'preact/hooks';
import type { TableEvent } from '../../log/event.ts';
import { aimOf, type PastAction, pastActionsOf, retell, runsOf } from '../../log/history.ts';
import type { Id } from '../../log/ids.ts';
import { placeOf } from '../../log/standing.ts';
import { language, t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { gather } from '../kit/gather.ts';
import type { Line, Narration } from './use-narration.ts';

export interface PastActions {
  byEvent: Map<Id, PastAction>;
  newestFirst: PastAction[];
  /** Leaves out those that the line of another among them sums up. */
  asLines(actions: readonly PastAction[]): PastAction[];
  sentence(action: PastAction): string;
  doer(action: PastAction): string;
  /** Asks for the words of undone actions, which cost a fold. Until they come, such an action goes by its kind. */
  untold(actions: readonly PastAction[]): Id[];
  recall(events: readonly Id[]): Promise<void>;
}

export function usePastActions({ log, tell, lines, since }: Narration<Line>): PastActions {
  // Kept across tellings, so that what is undone while this screen is open keeps its words.
  const texts = useMemo(() => new Map<Id, string | null>(), [log, language.value]);
  const [recalled, setRecalled] = useState(0);
  const byEvent = useMemo(() => {
    for (const { event, text } of lines) texts.set(event.id, text);
    const told = (events: TableEvent[]): TableEvent[] => (since ? events.slice(placeOf(events, since)) : events);
    return pastActionsOf({ table: log.table, events: told(log.events), standing: told(log.standing) });
  }, [lines]);
  const runs = useMemo(() => {
    const news = new Set(lines.flatMap(({ event, minor }) => (minor ? [] : event.id)));
    return runsOf(log, byEvent, (id) => news.has(id));
  }, [byEvent]);
  const asLines = (actions: readonly PastAction[]): PastAction[] => {
    const summed = new Set(actions.flatMap((action) => runs.get(action) ?? []));
    return actions.filter((action) => !summed.has(action));
  };
  const newestFirst = useMemo(() => asLines([...new Set(byEvent.values())]).reverse(), [byEvent]);

  const toldBy = (action: PastAction): Id[] =>
    [...action.events, ...(runs.get(action)?.at(-1)?.events.slice(-1) ?? [])].map(({ id }) => id);
  const own = (action: PastAction): string =>
    toldBy(action)
      .flatMap((id) => texts.get(id) ?? [])
      .join(' ') || t('Recorded {what}.', { what: log.kinds.get(action.first.type)?.label });
  return useMemo(
    () => ({
      byEvent,
      newestFirst,
      asLines,
      sentence: (action) => {
        const aim = aimOf(action, byEvent);
        if (aim.action === action) return own(action);
        const sentence = own(aim.action);
        return aim.back ? t('Redid: {sentence}', { sentence }) : t('Undid: {sentence}', { sentence });
      },
      doer: ({ first, events }) => {
        const { state } = log;
        if (log.kinds.get(first.type)?.unsigned) return seatName(state, null);
        // Whoever takes a seat had none until then.
        const seat = first.seat ?? events.find(({ id }) => state.seats[id])?.id ?? state.phones[first.device] ?? '';
        return seatName(state, state.merged[seat] ?? seat);
      },
      untold: (actions) =>
        actions.flatMap((action) => toldBy(aimOf(action, byEvent).action).filter((id) => !texts.has(id))),
      recall: async (events) => {
        for (const id of events) texts.set(id, null);
        for (const [id, text] of await gather(retell(log, tell, new Set(events)))) texts.set(id, text);
        setRecalled((times) => times + 1);
      },
    }),
    [byEvent, recalled],
  );
}

/** Fetches the words of whichever of these actions have none yet. */
export function useRecall(actions: PastActions, shown: readonly PastAction[]): void {
  useEffect(() => {
    const untold = actions.untold(shown);
    if (untold.length > 0) void actions.recall(untold);
  });
}
