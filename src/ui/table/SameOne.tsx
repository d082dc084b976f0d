import type { ComponentChildren, VNode } from 'preact';
import { dismiss } from '../../table/notices.ts';
import { merge } from '../../table/seats.ts';
import type { Twins } from '../../table/twins.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';

interface Props {
  twins: Twins;
  /** "session", "conflict". */
  thing: string;
  /** Why they look like one. */
  text: string;
  /** The ways to say yes, for things that are not simply merged. */
  children?: ComponentChildren;
}

/** Asked on every phone about two things that look like one, until one phone answers. */
export function SameOne({ twins: { key, earlier, later }, thing, text, children }: Props): VNode {
  const { act } = useTable();
  return (
    <Card title={t('Same {thing}?', { thing })} tone="brass">
      <p>{text}</p>
      {children}
      <div class="pair">
        <Button onClick={() => act(dismiss(key))}>No, there {children ? 'were' : 'are'} two</Button>
        {!children && (
          <Button look="primary" onClick={() => act(merge(later, earlier), t('They are one {thing} now.', { thing }))}>
            {t('Yes, one {thing}', { thing })}
          </Button>
        )}
      </div>
    </Card>
  );
}
