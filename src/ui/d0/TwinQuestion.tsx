import type { VNode } from 'preact';
import { dismiss } from '../../table/notices.ts';
import { merge } from '../../table/seats.ts';
import type { Twins } from '../../table/twins.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { useD0 } from './use-d0.ts';

/** Asked once, on any phone, about two things that look like one. */
export function TwinQuestion({ twins, thing, text }: { twins: Twins; thing: string; text: string }): VNode {
  const { act } = useD0();
  return (
    <Card title={`Same ${thing}?`} tone="brass">
      <p>{text}</p>
      <div class="pair">
        <Button onClick={() => act(dismiss(twins.key))}>No, there are two</Button>
        <Button look="primary" onClick={() => act(merge(twins.later, twins.earlier), `They are one ${thing} now.`)}>
          Yes, one {thing}
        </Button>
      </div>
    </Card>
  );
}
