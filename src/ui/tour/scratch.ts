import type { Signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { preference } from '../kit/remembered.ts';

/** Each game's scratch table on this phone. */
export const scratchTables: Signal<Record<string, Id>> = preference('scratch tables', {});
