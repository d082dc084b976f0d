import type { VNode } from 'preact';
import type { OpenTable } from '../../../app/open-table.ts';

/** The ways to sync that need no relay. */
export function Ways(_: { table: OpenTable; best: 'show' | 'scan' | 'pair' | null }): VNode | null {
  return null;
}
