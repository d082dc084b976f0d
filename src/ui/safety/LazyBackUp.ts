import { lazy } from '../kit/lazy.tsx';

/** For the screens that must be there from the start, and seldom need it. */
export const LazyBackUp = lazy(async () => (await import('./BackUp.tsx')).BackUp);
