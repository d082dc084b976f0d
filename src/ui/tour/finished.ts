import type { Signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { preference } from '../kit/remembered.ts';

/** The scenarios that this phone has played alone to the end. */
export const finished: Signal<Id[]> = preference<Id[]>('stories finished', []);
