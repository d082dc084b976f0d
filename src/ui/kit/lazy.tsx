import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { Button } from './Button.tsx';
import { Card } from './Card.tsx';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let started = false;
  return function Lazy(props: Props): VNode | null {
    if (!started) {
      started = true;
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = 'failed'),
      );
    }
    const Loaded = loaded.value;
    return Loaded === 'failed' ? <NotLoaded /> : Loaded && <Loaded {...props} />;
  };
}

// Browsers remember a failed import, so only a reload tries it again.
function NotLoaded(): VNode {
  return (
    <Card tone="danger">
      <p role="alert">This part of the app has not reached this phone yet. It needs the network once.</p>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Card>
  );
}
