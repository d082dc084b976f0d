import type { VNode } from 'preact';
import { say } from '../../log/message.ts';
import { format } from '../../words/t.ts';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';

/** index.html decides, and says the same by itself in a browser that cannot even run this. */
export const isTooOld = (): boolean => document.documentElement.hasAttribute('data-too-old');

export function TooOld(): VNode {
  return (
    <Screen title="Brass Mirror">
      <Panel tone="danger">
        <p role="alert">{format(say('app.too-old'))}</p>
      </Panel>
    </Screen>
  );
}
