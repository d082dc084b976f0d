// What the app itself says on a page.

import type { Page, PageMoment } from '../../table/world/page.ts';
import { dotted, t, translate } from '../../words/t.ts';

export const sections = (): [title: string, kinds: PageMoment['kind'][]][] => [
  [t('Bargains'), ['accepted', 'refused', 'sacrificed', 'spared']],
  [t('Auctions'), ['auction']],
  [t('Changed by play'), ['trait', 'mark']],
  [t('Epilogues'), ['epilogue']],
];

/** The small print under a name. */
export const billingOf = ({ part, aliases, players }: Page): string =>
  dotted(
    translate(part),
    aliases.length > 0 && t('also {aliases}', { aliases }),
    players.length > 0 && t('played by {players}', { players }),
  );

export const pageCount = (n: number): string => t('{n, plural, one {# page} other {# pages}}', { n });

export const sessionCount = (n: number): string => t('{n, plural, one {# session} other {# sessions}}', { n });
