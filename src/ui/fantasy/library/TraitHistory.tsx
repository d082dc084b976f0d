import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { type Chapter, narrate } from '../../../table/chronicle.ts';
import { language, t } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { chaptersOf } from '../../history/chapters.ts';
import { dayOf } from '../../history/dates.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { gather } from '../../kit/gather.ts';
import { traitTeller } from '../tellings/trait-history.ts';

export function TraitHistory({ character, onClose }: { character: Id; onClose(): void }): VNode {
  const { table, state } = useTable<FantasyState>();
  const [chapters, setChapters] = useState<Chapter[] | null>(null);
  const read = async (): Promise<void> => {
    const log = await table.whenLive();
    if (log) setChapters(chaptersOf(await gather(narrate(log, traitTeller(character))), log.state));
  };
  useEffect(() => void read(), [character, JSON.stringify(state.characters[character]?.traits), language.value]);
  return (
    <BottomSheet title={t('History of traits')} onClose={onClose}>
      {chapters?.map(({ id, title, began, lines }) => (
        <div key={id}>
          <h3>
            {title} <span class="soft">{dayOf(began)}</span>
          </h3>
          {lines.map((line) => (
            <p key={line.id} dir="auto">
              {line.text}
            </p>
          ))}
        </div>
      )) ?? <p class="soft">{t('Reading the table’s history…')}</p>}
    </BottomSheet>
  );
}
