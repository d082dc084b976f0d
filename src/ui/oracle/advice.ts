import { dieReaching, type Numbering } from '../../oracle/numbering.ts';
import { t } from '../../words/t.ts';

/** Nobody owns a d37: this says what to roll instead. */
export function rollingAdvice({ dice }: Numbering): string {
  const sides = dice.flat && dice.min === 1 ? dieReaching(dice.max) : dice.max;
  return sides > dice.max
    ? t('Roll a d{sides}, and again if it shows more than {most}.', { sides, most: dice.max })
    : t('Roll {dice}.', { dice: dice.label });
}
