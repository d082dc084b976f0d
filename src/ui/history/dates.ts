import { computed } from '@preact/signals';
import { locale, t } from '../../words/t.ts';

/** A phone's clock can say anything, even a time that no calendar has. */
function format(options: Intl.DateTimeFormatOptions): (time: number) => string {
  const formatter = computed(() => new Intl.DateTimeFormat(locale(), options));
  return (time) => (Number.isNaN(new Date(time).getTime()) ? t('date unknown') : formatter.value.format(time));
}

export const dayOf: (time: number) => string = format({ dateStyle: 'medium' });
export const momentOf: (time: number) => string = format({ dateStyle: 'medium', timeStyle: 'short' });
export const appointmentOf: (time: number) => string = format({
  weekday: 'long',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});
