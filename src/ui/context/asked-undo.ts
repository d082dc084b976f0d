import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';

export interface UndoHow {
  /** Heads the list of what goes with it. */
  title?: string;
  /** In place of "Undid a claim." Empty for no word. */
  said?: string;
  /** Once it is undone, at once or after the list. */
  done?(): unknown;
}

export interface AskedUndo extends UndoHow {
  event: Id;
}

/** An undo that would take more than its own step, while the person looks at what goes with it. */
export const askedUndo: Signal<AskedUndo | null> = signal(null);
