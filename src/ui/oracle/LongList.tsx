import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Rows } from '../kit/Row.tsx';

const PAGE = 100;

interface Props<Item> {
  items: readonly Item[];
  label?: string;
  /** How many to show at first. */
  first?: number;
  children(item: Item, index: number): VNode;
}

/** Shows a list a part at a time, so that 10,000 rows paint as fast as ten. */
export function LongList<Item>({ items, label, first = PAGE, children }: Props<Item>): VNode {
  const [shown, setShown] = useState(first);
  return (
    <>
      <Rows label={label}>{items.slice(0, shown).map(children)}</Rows>
      {items.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + PAGE)}>
          {t('Show more ({n} left)', { n: items.length - shown })}
        </Button>
      )}
    </>
  );
}
