import type { TableEvent } from '../event.ts';
import type { Id } from '../ids.ts';
import { HouseRuleWritten } from './house-rules.ts';

/** What an event sets, and how that reads. With no text, it is back to the game as written. */
export type Setting = readonly [key: string, text: string | false];

/**
 * Follows the rules in force at each table of a log: one that was brought in played by its own. Equal rules are one
 * set, wherever and whenever they held.
 */
export class RuleSets {
  /** Those that something was played under, in order. */
  readonly sets: string[][] = [];
  readonly #settingsOf: (event: TableEvent) => Setting[];
  readonly #held = new Map<Id, Map<string, string | false>>();
  readonly #numbers = new Map<Id, number>();

  constructor(settingsOf: (event: TableEvent) => Setting[]) {
    this.#settingsOf = settingsOf;
  }

  see(event: TableEvent): void {
    for (const [key, text] of HouseRuleWritten.is(event) ? written(event.body) : this.#settingsOf(event)) {
      this.#held.set(event.table, (this.#held.get(event.table) ?? new Map()).set(key, text));
      this.#numbers.delete(event.table);
    }
  }

  /** The number of the set that holds at a table now. */
  at(table: Id): number {
    const known = this.#numbers.get(table);
    if (known !== undefined) return known;
    const lines = [...(this.#held.get(table)?.values() ?? [])].flatMap((text) => text || []).sort();
    const found = this.sets.findIndex((set) => JSON.stringify(set) === JSON.stringify(lines));
    const number = found < 0 ? this.sets.push(lines) - 1 : found;
    this.#numbers.set(table, number);
    return number;
  }
}

const written = ({ add, drop }: { add: string; drop: string }): Setting[] => [
  [`written ${drop}`, false],
  [`written ${add}`, add],
];
