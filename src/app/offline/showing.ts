import { FRAMES_PER_SECOND, type MovingCode, movingCode } from '../../sync/camera/moving-code.ts';
import type { Sharing } from '../runtime/sharing.ts';

export type { MovingCode };
export { FRAMES_PER_SECOND };

/** The table as it is now: what the others are not known to have, or everything. Null when too large to scan. */
export const codeToShow = (sharing: Sharing, everything: boolean): MovingCode | null =>
  movingCode(sharing.invite.id, sharing.sync.parcel(everything));
