import type { VNode } from 'preact';
import { RefreshSheet } from '../refresh/RefreshSheet.tsx';
import { ConsequenceSheet } from '../sheet/Marks.tsx';
import { useD0 } from '../use-d0.ts';
import type { Asking } from './asking.ts';
import type { Bidding } from './bidding.ts';
import { MoreSheet } from './MoreSheet.tsx';
import { AttemptSheet, SacrificeSheet } from './offer-sheets.tsx';
import { PriceSheet, StrikeSheet, TieSheet } from './ruling-sheets.tsx';

/** Every sheet that can rise over the play screen. */
export function Question({ asking, ...shared }: { asking: Asking; bidding: Bidding; onClose(): void }): VNode | null {
  const { state } = useD0();
  if (!('character' in asking)) return asking.about === 'tie' ? <TieSheet {...shared} /> : <MoreSheet {...shared} />;
  const character = state.characters[asking.character];
  if (!character) return null;
  const props = { ...shared, character };
  switch (asking.about) {
    case 'attempt':
      return <AttemptSheet {...props} />;
    case 'sacrifice':
      return <SacrificeSheet {...props} />;
    case 'refresh':
      return <RefreshSheet {...props} />;
    case 'consequence':
      return <ConsequenceSheet {...props} auction={asking.auction} />;
    case 'trait':
      return <StrikeSheet {...props} trait={asking.trait} />;
    case 'price':
      return <PriceSheet {...props} text={asking.text} />;
  }
}
