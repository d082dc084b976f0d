import type { VNode } from 'preact';
import { loader } from '../../app/release/loader.ts';
import { unmarked } from '../../table/world/unmarked.ts';
import { dirOf } from '../../words/t.ts';
import type { ProseProps } from './Prose.tsx';

const prose = loader(async () => (await import('./Prose.tsx')).Prose, 'extras');

/** A page's words. They are plain text until the extras are here. */
export function Words(props: ProseProps): VNode {
  const Prose = prose.value;
  if (Prose) return <Prose {...props} />;
  return (
    <p class="written page-words" dir={dirOf(props.text)}>
      {unmarked(props.text)}
    </p>
  );
}
