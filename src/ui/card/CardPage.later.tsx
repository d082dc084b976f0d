import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardOf } from '../../table/card/card.ts';
import { pagesOf } from '../../table/world/pages.ts';
import { language, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Empty } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { linesOfStory } from '../world/telling.ts';
import { CardScreen } from './CardScreen.tsx';
import { useKeepsakes } from './use-keepsakes.ts';

/** The card of one of this table's characters, as it was when the page opened: a code must hold still to be scanned. */
export function CardPage({ args: [named = ''] }: { args: string[] }): VNode {
  const { table, state } = useTable();
  const keepsakes = useKeepsakes(state.game);
  const { log } = table;
  const id = state.merged[named] ?? named;
  const shown = useMemo(() => {
    const card = log && keepsakes && cardOf(log, keepsakes.cards, id);
    const likeness = card && keepsakes.cards.likeness(card);
    if (!card || !likeness) return null;
    const page = pagesOf(state, log.standing, keepsakes.lore).find((one) => one.id === id);
    return { card, likeness, story: page && linesOfStory(page)[0] };
  }, [log, keepsakes, id, language.value]);
  if (shown) return <CardScreen {...shown} />;
  return (
    <Screen title={t('Card')} back>
      {log && keepsakes && (
        <Empty icon="person" title={t('A card needs a name')}>
          <p>{t('Name the character on their sheet first.')}</p>
        </Empty>
      )}
    </Screen>
  );
}
