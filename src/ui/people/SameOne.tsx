import type { ComponentChildren, VNode } from 'preact';
import { dismiss } from '../../log/notices.ts';
import { merge } from '../../table/seats.ts';
import type { Twins } from '../../table/twins.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';

interface Props {
  twins: Twins;
  thing: 'person' | 'session' | 'conflict' | 'auction' | 'character';
  /** Why they look like one. */
  text: string | VNode;
  /** The ways to say yes, for things that are not simply merged. */
  children?: ComponentChildren;
}

/** Asked on every phone about two things that look like one, until one phone answers. */
export function SameOne({ twins: { key, earlier, later }, thing, text, children }: Props): VNode {
  const { act } = useTable();
  return (
    <Panel
      title={t(
        '{thing, select, person {Same person?} session {Same session?} conflict {Same conflict?} auction {Same auction?} other {Same character?}}',
        { thing },
      )}
      tone="brass"
    >
      {typeof text === 'string' ? <p>{text}</p> : text}
      {children}
      <div class="pair">
        <Button onClick={() => act(dismiss(key))}>{children ? t('No, there were two') : t('No, there are two')}</Button>
        {!children && (
          <Button
            look="primary"
            onClick={() =>
              act(
                merge(later, earlier),
                t(
                  '{thing, select, person {They have one seat now.} session {They are one session now.} conflict {They are one conflict now.} auction {They are one auction now.} other {They are one character now.}}',
                  { thing },
                ),
              )
            }
          >
            {t(
              '{thing, select, person {Yes, one person} session {Yes, one session} conflict {Yes, one conflict} auction {Yes, one auction} other {Yes, one character}}',
              { thing },
            )}
          </Button>
        )}
      </div>
    </Panel>
  );
}
