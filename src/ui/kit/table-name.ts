import { stored } from '../../log/message.ts';
import { t, translate } from '../../words/t.ts';

/** A default name is stored in English, and each phone shows it in its own language. */
export function tableName(name: string): string {
  const [, n] = /^Table (\d+)$/.exec(name) ?? [];
  if (n) return t('Table {n}', { n });
  const [, stem, age] = /^(.+), age (\d+)$/.exec(name) ?? [];
  if (stem) return t('{name}, age {n}', { name: tableName(stem), n: age });
  return name === stored('A table') ? translate(name) : name;
}

/** A convention uses its tables' names again in each slot. */
export const tableInSlot = ({ name, slot }: { name: string; slot: number }): string =>
  t('{name}, slot {slot}', { name: tableName(name), slot });
