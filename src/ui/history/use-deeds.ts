import { useEffect, useMemo, useState } from 'preact/hooks';
import { aimOf, type Deed, deedsOf, retell } from '../../table/chronicle-history.ts';
import type { Id } from '../../table/ids.ts';
import { useTable } from '../shell/context.ts';
import { gather, type Story } from './use-story.ts';

export interface Deeds {
  byEvent: Map<Id, Deed>;
  newestFirst: Deed[];
  sentence(deed: Deed): string;
  /** Asks for the words of undone deeds, which cost a fold. Until they come, such a deed goes by its kind. */
  untold(deeds: readonly Deed[]): Id[];
  recall(events: readonly Id[]): Promise<void>;
}

export function useDeeds({ log, tell, lines }: Story): Deeds {
  const { game } = useTable();
  // Kept across tellings, so that what is undone while this screen is open keeps its words.
  const texts = useMemo(() => new Map<Id, string | null>(), [log]);
  const [recalled, setRecalled] = useState(0);
  const byEvent = useMemo(() => {
    for (const { event, text } of lines) texts.set(event.id, text);
    return deedsOf(log);
  }, [lines]);
  const newestFirst = useMemo(() => [...new Set(byEvent.values())].reverse(), [byEvent]);

  const own = ({ first, events }: Deed): string =>
    events.flatMap(({ id }) => texts.get(id) ?? []).join(' ') || `Recorded ${log.kinds.get(first.type)?.label}.`;
  return useMemo(
    () => ({
      byEvent,
      newestFirst,
      sentence: (deed) => {
        const aim = aimOf(deed, byEvent);
        return aim.deed === deed ? own(deed) : `${aim.back ? 'Redid' : 'Undid'}: ${own(aim.deed)}`;
      },
      untold: (deeds) =>
        deeds.flatMap((deed) => aimOf(deed, byEvent).deed.events.flatMap(({ id }) => (texts.has(id) ? [] : id))),
      recall: async (events) => {
        for (const id of events) texts.set(id, null);
        for (const [id, text] of await gather(retell(log, game.rules, tell, new Set(events)))) texts.set(id, text);
        setRecalled((times) => times + 1);
      },
    }),
    [byEvent, recalled],
  );
}

/** Fetches the words of whichever of these deeds have none yet. */
export function useRecall(deeds: Deeds, shown: readonly Deed[]): void {
  useEffect(() => {
    const untold = deeds.untold(shown);
    if (untold.length > 0) void deeds.recall(untold);
  });
}
