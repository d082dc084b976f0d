import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { pictureOn } from '../../table/pictures/picture.ts';
import { type Page, pageLook } from '../../table/world/page.ts';
import { useTable } from '../context/use-table.ts';
import { Medal, type MedalSize } from '../faces/Medal.tsx';
import { useFirst } from '../kit/use-first.tsx';
import { usePictureUrl } from '../pictures/use-picture.ts';

export function PageFace({ page, size }: { page: Page; size?: MedalSize }): VNode {
  const { state } = useTable();
  const portrait = usePictureUrl(page.form === 'character' ? pictureOn(state, page.id) : undefined);
  return <Medal {...useMemo(() => pageLook(state, page), [page])} name={page.name} size={size} portrait={portrait} />;
}

export function PageChip({ page }: { page: Page }): VNode {
  const { open } = useTable();
  return (
    <button type="button" class="chip" onClick={() => open(`world/page/${page.id}`)}>
      <PageFace page={page} size="small" />
      <bdi>{page.name}</bdi>
    </button>
  );
}

interface Props<T> {
  title: string;
  items: readonly T[];
  /** How many are shown unasked. */
  first: number;
  /** The class of the list. */
  as: string;
  children(item: T, at: number): ComponentChildren;
}

/** A heading over a list that may be long. Nothing, if the list is empty. */
export function Part<T>({ title, items, first, as, children }: Props<T>): VNode | null {
  const [shown, more] = useFirst(title, items, first);
  if (items.length === 0) return null;
  return (
    <section class="page-part" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <ul class={as}>{shown.map(children)}</ul>
      {more}
    </section>
  );
}
