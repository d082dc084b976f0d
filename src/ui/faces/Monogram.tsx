import type { VNode } from 'preact';
import { initialOf } from '../../log/text.ts';
import './faces.css';

/** A person's initial. Square and uncoloured, so that nobody takes it for a character's face. */
export function Monogram({ name }: { name: string }): VNode {
  return <span class="medal monogram" data-initial={initialOf(name)} aria-hidden="true" />;
}
