import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './Icon.tsx';
import { useWhileHere } from './remembered.ts';
import './fold.css';

interface Props {
  title: string;
  /** What is inside, or what is worth knowing without looking. */
  detail?: string;
  children: ComponentChildren;
}

/** A heading that a tap unfolds. It is still open when Back returns to the page. */
export function Fold({ title, detail, children }: Props): VNode {
  const [isOpen, setOpen] = useWhileHere(`fold ${title}`, false);
  return (
    <div class="fold">
      <button type="button" class="row-main" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class="grow">
          <b>{title}</b>
          {detail && <span class="soft"> {detail}</span>}
        </span>
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {isOpen && children}
    </div>
  );
}
