import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';

/** The session that the table display was turned to, where two are running. */
export const displayed: Signal<Id | null> = signal(null);
