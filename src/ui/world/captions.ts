// What the app itself says on a page.

import type { Beat, Page } from '../../table/world/page.ts';
import { t, translate } from '../../words/t.ts';

export const sections = (): [title: string, kinds: Beat['kind'][]][] => [
  [t('Bargains'), ['accepted', 'refused', 'sacrificed', 'spared']],
  [t('Auctions'), ['auction']],
  [t('Changed by play'), ['trait', 'mark']],
  [t('Epilogues'), ['epilogue']],
];

/** Beside a beat's words. */
export function captionOf({ kind, words, was, names: [winner = '', ...losers] = [] }: Beat): string {
  const endsInS = winner.endsWith('s');
  switch (kind) {
    case 'accepted':
      return endsInS
        ? t('{losers} accepted {winner}’ suggestion', { losers, winner })
        : t('{losers} accepted {winner}’s suggestion', { losers, winner });
    case 'refused':
      return endsInS
        ? t('{losers} refused {winner}’ suggestion', { losers, winner })
        : t('{losers} refused {winner}’s suggestion', { losers, winner });
    case 'auction':
      return losers.length > 0 ? t('{winner} won against {losers}', { winner, losers }) : t('{winner} won', { winner });
    case 'trait':
      if (words && was) return '';
      return was ? t('Lost', { context: 'trait' }) : t('Gained', { context: 'trait' });
    case 'sacrificed':
      return t('Sacrificed');
    case 'spared':
      return t('Offered, and refused');
    case 'mark':
      return t('A consequence');
    case 'epilogue':
      return '';
  }
}

/** The small print under a name. */
export const billingOf = ({ part, aliases, players }: Page): string =>
  [
    translate(part),
    aliases.length > 0 && t('also {aliases}', { aliases }),
    players.length > 0 && t('played by {players}', { players }),
  ]
    .filter(Boolean)
    .join(' · ');

export const pageCount = (n: number): string => t('{n, plural, one {# page} other {# pages}}', { n });

export const sessionCount = (n: number): string => t('{n, plural, one {# session} other {# sessions}}', { n });
