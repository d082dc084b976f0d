import { useEffect, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import type { Keepsakes } from '../context/keepsakes.ts';
import { loadGame } from '../games.ts';
import { toast } from '../kit/toast.tsx';

/** Undefined until they have loaded, and null for a game from a newer release. */
export function useKeepsakes(game: string): Keepsakes | null | undefined {
  const [keepsakes, setKeepsakes] = useState<Keepsakes | null>();
  const load = async (): Promise<void> => setKeepsakes((await (await loadGame(game))?.keepsakes()) ?? null);
  useEffect(() => void load().catch(() => toast(t('That part of the app has not arrived. Try again.'))), [game]);
  return keepsakes;
}
