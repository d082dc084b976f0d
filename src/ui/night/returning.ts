import { t } from '../../words/t.ts';

/** Over the faces that a night ends with. */
export function returningTitle(count: number, isDue: boolean): string {
  if (!isDue) return t('Came back');
  return count > 0 ? t('Will return') : t('Nobody is due back');
}
