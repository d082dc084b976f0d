import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { arriving, importFrom, type Part } from '../../app/release/download.ts';
import { Arriving } from './Arriving.tsx';

/** A component whose code is imported when it is first shown, and its part of the app has arrived. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  part: Part = 'play',
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | 'failed' | null>(null);
  let started = false;
  return function Lazy(props: Props): VNode | null {
    if (!started) {
      started = true;
      importFrom(part, load).then(
        (component) => (loaded.value = component),
        (error) => {
          console.error(error);
          loaded.value = 'failed';
        },
      );
    }
    const Loaded = loaded.value;
    if (Loaded && Loaded !== 'failed') return <Loaded {...props} />;
    return Loaded || arriving.value.includes(part) ? <Arriving /> : null;
  };
}
