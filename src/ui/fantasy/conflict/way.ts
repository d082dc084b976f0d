import type { Signal } from '@preact/signals';
import type { Id } from '../../../table/ids.ts';
import { preference } from '../../kit/remembered.ts';

/** The conflict for which this phone is recording just the result. */
export const byHand: Signal<Id | null> = preference<Id | null>('by hand', null);
