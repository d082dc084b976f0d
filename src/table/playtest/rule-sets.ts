import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { HouseRuleWritten } from './house-rules.ts';

/** What an event sets: a game’s rule, or one in people’s own words. False is back to the game as written. */
export type Setting<Rule = never> = readonly [key: string, rule: Rule | string | false];

/**
 * Follows the rules in force at each table of a log: one that was brought in played by its own. Equal rules are one
 * set, wherever and whenever they held.
 */
export class RuleSets<Rule> {
  /** Those that something was played under, in order. */
  readonly sets: (Rule | string)[][] = [];
  readonly #settingsOf: (event: TableEvent) => Setting<Rule>[];
  readonly #held = new Map<Id, Map<string, Rule | string | false>>();
  readonly #numbers = new Map<Id, number>();

  constructor(settingsOf: (event: TableEvent) => Setting<Rule>[]) {
    this.#settingsOf = settingsOf;
  }

  see(event: TableEvent): void {
    for (const [key, rule] of HouseRuleWritten.is(event) ? written(event.body) : this.#settingsOf(event)) {
      this.#held.set(event.table, (this.#held.get(event.table) ?? new Map()).set(key, rule));
      this.#numbers.delete(event.table);
    }
  }

  /** The number of the set that holds at a table now. */
  at(table: Id): number {
    const known = this.#numbers.get(table);
    if (known !== undefined) return known;
    const rules = [...(this.#held.get(table)?.values() ?? [])].filter((rule) => rule !== false && rule !== '');
    const found = this.sets.findIndex((set) => keyOf(set) === keyOf(rules));
    const number = found < 0 ? this.sets.push(rules as (Rule | string)[]) - 1 : found;
    this.#numbers.set(table, number);
    return number;
  }
}

const keyOf = (rules: readonly unknown[]): string => `${rules.map((rule) => JSON.stringify(rule)).sort()}`;

const written = ({ add, drop }: { add: string; drop: string }): Setting[] => [
  [`written ${drop}`, false],
  [`written ${add}`, add],
];
