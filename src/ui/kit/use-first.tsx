import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Button } from './Button.tsx';
import { useWhileHere } from './remembered.ts';

/** The start of a list that may be long, and a button for more. `name` tells it from the page's other lists. */
export function useFirst<T>(name: string, items: readonly T[], first: number): [shown: T[], more: VNode | false] {
  const [limit, setLimit] = useWhileHere(`shown of ${name}`, first);
  const more = items.length > limit && (
    <Button small look="quiet" onClick={() => setLimit(2 * limit + 3 * first)}>
      {t('Show more ({n})', { n: items.length - limit })}
    </Button>
  );
  return [items.slice(0, limit), more];
}
