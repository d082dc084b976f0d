import { castOf } from '../../../games/fantasy/cast.ts';
import { harmOf, isOut } from '../../../games/fantasy/harm.ts';
import { linesOf, presentAt } from '../../../games/fantasy/list/entries.ts';
import { bringOn, inStory } from '../../../games/fantasy/on-stage.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { takerOf } from '../../../games/fantasy/opening/roles.ts';
import { placesOf } from '../../../games/fantasy/rules/crossing.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import { isGms } from '../../../table/character/holders.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { type CastRow, type StageModel, twistsOn } from '../../stage/model.ts';
import { useFantasy } from '../use-fantasy.ts';

export function useStage(session: Session | undefined): StageModel {
  const { table, state } = useFantasy();
  const id = session?.id;
  const stage = id ?? table.id;
  const opening = openingOf(state, id);
  const isOn = inStory(state, id);
  const listed = [...placesOf(linesOf(state), presentAt(state, id)).keys()].map((at) => state.list[at]?.character);
  const cast = castOf(state, id).sort((a, b) => +isGms(state, id, a.id) - +isGms(state, id, b.id));

  const rowOf = (sheet: Character): CastRow => {
    const harm = harmOf(state, id, sheet.id);
    const place = listed.indexOf(sheet.id) + 1;
    const standing = (
      <>
        {harm > 0 && <span class="problem">{t('harm {harm}', { harm })} </span>}
        {isOut(state, id, sheet.id) && <b class="problem">{t('out')} </b>}
        {place > 0 && (
          <span>{t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} on the List', { place })}</span>
        )}
      </>
    );
    return { id: sheet.id, isOn: isOn(sheet), words: sheet.aim.value, standing };
  };

  return {
    stage,
    rows: cast.map(rowOf),
    drawn: [...opening.drawn, ...twistsOn(state, stage)],
    isTaken: (part) => !!takerOf(state, stage, part),
    bringOn: (part, suggested) => bringOn(stage, part, suggested) as ReturnType<StageModel['bringOn']>,
  };
}
