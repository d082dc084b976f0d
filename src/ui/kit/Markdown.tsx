import { type ComponentChild, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Links, type Passage, type Piece } from '../../table/world/links.ts';
import { type Markup, markupOf } from '../../table/world/markup.ts';
import './prose.css';

const NO_PAGES = new Links([]);

interface Props extends Partial<Passage> {
  text: string;
  /** The level of its largest heading. */
  top?: number;
  /** The pages that it can link to, and how a link is shown. */
  links?: Links;
  link?(piece: Piece): ComponentChild;
}

/** People's Markdown, set. HTML stays text, and nothing is fetched. Only the extras may import this. */
export function Markdown({ id = '', on, text, top = 2, links = NO_PAGES, link }: Props): VNode {
  const shown = (markup: Markup): ComponentChild => {
    if (!('tag' in markup)) return markup.page ? link?.(markup) : markup.text;
    const { tag, children, start, dir } = markup;
    return h(tag, { start, dir }, ...children.map(shown));
  };
  const blocks = useMemo(() => markupOf({ id, on, text }, links, top), [id, text, links]);
  return <div class="prose page-words">{blocks.map(shown)}</div>;
}
