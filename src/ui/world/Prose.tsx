import { type ComponentChild, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { type Links, linksOf } from '../../table/world/links.ts';
import { type Markup, markupOf } from '../../table/world/markup.ts';
import type { World } from '../../table/world/world.ts';
import { PageLink } from './Linked.tsx';
import './prose.css';

export interface ProseProps {
  id: Id;
  on?: Id;
  text: string;
  world: World;
  /** In place of the world's, for words that the table cannot see. None of these can be dismissed. */
  privateLinks?: Links;
}

/** A page's words, with their Markdown set. */
export function Prose({ id, on = id, text, world, privateLinks }: ProseProps): VNode {
  const links = privateLinks ?? linksOf(world);
  const shown = (markup: Markup): ComponentChild => {
    if (!('tag' in markup)) return markup.page ? <PageLink {...markup} from={privateLinks ? '' : id} /> : markup.text;
    const { tag, children, start, dir } = markup;
    return h(tag, { start, dir }, ...children.map(shown));
  };
  const blocks = useMemo(() => markupOf({ id, on, text }, links, 2), [text, links]);
  return <div class="prose page-words">{blocks.map(shown)}</div>;
}
