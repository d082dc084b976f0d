import { isHere } from '../../table/stage/places.ts';
import { useTable } from '../context/use-table.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import type { CastRow, StageModel } from './model.ts';

interface People {
  here: CastRow[];
  /** In today's story, and not in this scene. */
  elsewhere: CastRow[];
  /** Of other sessions, or of people who are away. */
  others: CastRow[];
}

export function useScenePeople({ stage, rows }: StageModel): People {
  const { state } = useTable();
  const { moments } = useStageStory(stage);
  const people: People = { here: [], elsewhere: [], others: [] };
  for (const row of rows) {
    const isPlaced = isHere(state, stage, moments, row.id);
    // An opponent who was only a handful of dice does not linger for having been in a scene.
    const isGone = !row.isOn && !state.characters[row.id]?.named;
    people[isGone || (isPlaced === undefined && !row.isOn) ? 'others' : isPlaced === false ? 'elsewhere' : 'here'].push(
      row,
    );
  }
  return people;
}
