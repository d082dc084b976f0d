import { t } from '../../words/t.ts';

export function timeLeft(at: number, now: number): string {
  const all = Math.ceil((at - now) / 60_000);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  if (all <= 0) return t('Time is up');
  if (hours === 0) return t('{minutes, plural, one {# minute} other {# minutes}} left', { minutes });
  return minutes > 0 ? t('{hours} h {minutes} min left', { hours, minutes }) : t('{hours} h left', { hours });
}
