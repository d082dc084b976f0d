import { lazy } from '../kit/lazy.tsx';

export { Status } from '../sync/Status.tsx';

/** A table that was joined, before its events arrive. */
export const Waiting = lazy(async () => (await import('../sync/Waiting.tsx')).Waiting);
