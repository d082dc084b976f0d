import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readCode } from '../../table/card/code.ts';
import { FindCard } from './FindCard.tsx';
import { faultText } from './faults.ts';
import { Newcomer } from './Newcomer.tsx';

/** "arrive" asks for a card, and "arrive/<code>" shows who would come. */
export function ArrivePage({ args: [code] }: { args: string[] }): VNode {
  const card = useMemo(() => (code ? readCode(code) : null), [code]);
  if (card && typeof card !== 'string') return <Newcomer key={code} unread={card} />;
  return <FindCard fault={card ? faultText(card) : ''} />;
}
