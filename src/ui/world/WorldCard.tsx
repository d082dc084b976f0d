import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import type { Entry } from '../../oracle/entry.ts';
import type { OracleState } from '../../oracle/events.ts';
import { dealFromWorld, dealsFromWorld, pickCard, worldCards } from '../../oracle/world-cards.ts';
import type { Page } from '../../table/world/page.ts';
import { language, t, translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Toggle } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Linked } from './Linked.tsx';
import { useWorld } from './use-world.ts';

/** Undefined until the pages have loaded. */
export function useWorldCards(): Entry[] | undefined {
  const world = useWorld();
  // The rest of such a card is what this table typed, so its one built-in word is recorded as it reads here.
  const retold = (page: Page): Page => ({ ...page, part: translate(page.part) });
  return useMemo(() => (world ? worldCards(world.state, world.pages.map(retold)) : undefined), [world, language.value]);
}

/** Beside a draw that is for this phone's eyes. */
export function WorldCard(): VNode | null {
  const { state } = useTable<OracleState>();
  const cards = useWorldCards();
  const [card] = useMemo(() => pickCard(cards ?? [], [], roll), [!cards]);
  if (!card || !dealsFromWorld(state)) return null;
  return (
    <Panel title={t('From your world')} tone="brass" quiet>
      <p class="page-words" dir="auto">
        <Linked id={card.table} text={card.text} faces />
      </p>
    </Panel>
  );
}

export function WorldToggle(): VNode {
  const { state, act } = useTable<OracleState>();
  return (
    <Toggle
      label={t('Deal a card from your world')}
      checked={dealsFromWorld(state)}
      onChange={(deals) => act(dealFromWorld(deals))}
    />
  );
}
