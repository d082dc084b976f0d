import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { linksOf } from '../../table/world/links.ts';
import type { World } from '../../table/world/world.ts';
import { Markdown } from '../kit/Markdown.tsx';
import { PageLink } from './Linked.tsx';

interface Props {
  id: Id;
  on?: Id;
  text: string;
  world: World;
}

/** A page's words, with their Markdown and their links. */
export const Prose = ({ id, on = id, text, world }: Props): VNode => (
  <Markdown id={id} on={on} text={text} links={linksOf(world)} link={(piece) => <PageLink {...piece} from={id} />} />
);
