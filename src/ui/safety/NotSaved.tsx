import type { VNode } from 'preact';
import { Card } from '../kit/Card.tsx';
import { LazyBackUp } from './LazyBackUp.ts';

export function NotSaved({ isFull }: { isFull: boolean }): VNode {
  return (
    <Card title="Not saved on this phone" tone="danger">
      <p role="alert">
        {isFull ? 'Its storage is full: free some room.' : 'Its storage is not answering.'} Keep the app open. It goes
        on trying, and you can play on.
      </p>
      <LazyBackUp from="memory" />
    </Card>
  );
}
