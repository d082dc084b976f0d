import type { Id } from '../../log/ids.ts';
import { type Story, storyOf } from '../../table/story/story.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';

/** `stage` is a session, or the table itself for play outside any. */
export function useStageStory(stage: Id): Story {
  const { state, game } = useTable();
  return storyOf(state, game.rules, stage, wording);
}
