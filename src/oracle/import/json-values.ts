import type { Range } from '../random-table.ts';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

export const numberOf = (value: unknown): number | undefined =>
  /^\d{1,15}(\.\d+)?$/.test(textOf(value)) ? Number(value) : undefined;

export function rangeBetween(from: unknown, to: unknown): Range | undefined {
  const [low, high] = [numberOf(from), numberOf(to)];
  if (low === undefined || high === undefined || Math.max(low, high) > 9_999_999) return undefined;
  return [Math.floor(Math.min(low, high)), Math.floor(Math.max(low, high))];
}

export const MAX_DEPTH = 20;

/** Every object that passes the test, with the objects that hold it, outermost first. */
export function findAll(
  value: unknown,
  test: (fields: Fields) => boolean,
  parents: Fields[] = [],
  depth = 0,
): { fields: Fields; parents: Fields[] }[] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return [];
  if (isFields(value) && test(value)) return [{ fields: value, parents }];
  const inside = isFields(value) ? [...parents, value] : parents;
  return Object.values(value).flatMap((child) => findAll(child, test, inside, depth + 1));
}
