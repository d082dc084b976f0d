import { type ComponentChildren, Fragment, h, isValidElement, type VNode } from 'preact';
import { type Args, formatTagged, unmasked } from './t.ts';

type Wrap = (inside: ComponentChildren) => ComponentChildren;

/**
 * `t` for a message with elements in it. An argument may be an element. `<b>…</b>` and other plain tags become
 * themselves, and any other tag goes to the function of its name.
 */
export function rich(english: string, given: Readonly<Record<string, Args[string] | VNode | Wrap>> = {}): VNode {
  const isNode = (value: unknown): boolean => isValidElement(value) || typeof value === 'function';
  const args = Object.entries(given).map(([name, value]) => [name, isNode(value) ? `\uFDD2${name}\uFDD2` : value]);
  const parse = (text: string): ComponentChildren[] => {
    const found = /<(\w+)>(.*?)<\/\1>|\uFDD2(\w+)\uFDD2/s.exec(text);
    if (!found) return [unmasked(text)];
    const [whole, tag = '', inside = '', name] = found;
    const wrap = (given[tag] as Wrap | undefined) ?? ((children) => h(tag, null, children));
    const node = name ? (given[name] as VNode) : wrap(parse(inside));
    return [unmasked(text.slice(0, found.index)), node, ...parse(text.slice(found.index + whole.length))];
  };
  return h(Fragment, null, ...parse(formatTagged(english, Object.fromEntries(args)))) as VNode;
}
