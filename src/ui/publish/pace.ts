import { gather } from '../kit/gather.ts';

export interface Progress {
  doing: string;
  done: number;
  total: number;
}

/** Like `map`, but it lets the screen draw now and then, and says what it is `doing`. */
export type Pace = <Item, Result>(
  doing: string,
  items: readonly Item[],
  work: (item: Item) => Result | Promise<Result>,
) => Promise<Result[]>;

export const paced =
  (report?: (progress: Progress) => unknown): Pace =>
  (doing, items, work) => {
    function* steps(): Generator<ReturnType<typeof work>> {
      for (const [done, item] of items.entries()) {
        report?.({ doing, done, total: items.length });
        yield work(item);
      }
    }
    return gather(steps());
  };
