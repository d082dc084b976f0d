import { useEffect } from 'preact/hooks';
import { holdAwake } from '../../app/offline/awake.ts';

export const useScreenAwake = (): void => useEffect(holdAwake, []);
