import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readCode } from '../../table/card/code.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Screen } from '../kit/Screen.tsx';
import { FindCard } from './FindCard.tsx';
import { faultText } from './faults.ts';
import { Newcomer } from './Newcomer.tsx';
import { useKeepsakes } from './use-keepsakes.ts';

/** "arrive" asks for a card, and "arrive/<code>" shows who would come. */
export function ArrivePage({ args: [code] }: { args: string[] }): VNode {
  const keepsakes = useKeepsakes(useTable().state.game);
  const card = useMemo(() => (code ? readCode(code) : null), [code]);
  if (!keepsakes) return <Screen title={t('Bring a character')} back />;
  if (card && typeof card !== 'string') return <Newcomer key={code} card={card} cards={keepsakes.cards} />;
  return <FindCard keepsakes={keepsakes} fault={card ? faultText(card) : ''} />;
}
