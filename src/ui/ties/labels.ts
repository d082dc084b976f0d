import { type Deed, deedsOf, type Tie } from '../../table/story/ties.ts';
import { t } from '../../words/t.ts';

/** Read from the character whose tie it is, towards the other. */
export const deedName = (deed: Deed): string =>
  ({
    refused: t('refused', { context: 'tie' }),
    'was-refused': t('refused by', { context: 'tie' }),
    bargained: t('struck a bargain', { context: 'tie' }),
    stood: t('stood with', { context: 'tie' }),
    beat: t('beat', { context: 'tie' }),
    lost: t('lost to', { context: 'tie' }),
    met: t('met', { context: 'tie' }),
  })[deed];

/** "stood with ×2", the most telling first. Having met goes without saying beside anything else. */
export const labelsOf = (tie: Tie): string[] =>
  deedsOf(tie)
    .filter((deed, at) => deed !== 'met' || at === 0)
    .map((deed) => deedName(deed) + ((tie.deeds[deed] ?? 0) > 1 ? `\u00a0×${tie.deeds[deed]}` : ''));

/** For a list in place of the drawing. */
export const tieText = (tie: Tie, nameOf: (character: string) => string): string =>
  t('{name} and {other}: {deeds}', { name: nameOf(tie.from), other: nameOf(tie.to), deeds: labelsOf(tie).join(', ') });
