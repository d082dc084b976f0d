import type { ComponentType, VNode } from 'preact';
import { arriving, type Part, partsFor, trouble } from '../../app/release/download.ts';
import { loader } from '../../app/release/loader.ts';
import { Arriving } from './Arriving.tsx';

/** A component whose code is imported when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  part: Part = 'shell',
): ComponentType<Props> {
  const code = loader(load, part);
  return function Lazy(props: Props): VNode | null {
    const Loaded = code.value;
    if (Loaded) return <Loaded {...props} />;
    return trouble.value === 'stuck' || arriving.value.some((one) => partsFor(part).includes(one)) ? (
      <Arriving />
    ) : null;
  };
}
