import type { CardFault } from '../../table/card/code.ts';
import { t } from '../../words/t.ts';

export const faultText = (fault: CardFault): string =>
  ({
    none: t('That is not a character’s card. Each sheet has one, under Card to take home.'),
    cut: t('That card’s link is cut short or has been altered. Ask for the whole link again, or scan its code.'),
    newer: t('That card is from a newer release. Update this app, then open it again.'),
  })[fault];
