import { castOf } from '../../../games/d0/clock.ts';
import { usesPoints } from '../../../games/d0/models.ts';
import { bringOn, isPartTaken } from '../../../games/d0/on-stage.ts';
import { spentTraits } from '../../../games/d0/sheet.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { isGms } from '../../../table/character/holders.ts';
import { isNewTo } from '../../../table/stage/places.ts';
import { t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { type CastRow, type StageModel, twistsOn } from '../../stage/model.ts';
import { Reserves } from '../CastRows.tsx';
import { pointsText } from '../phrases.ts';
import { markNames } from '../sheet/mark-names.ts';
import { useD0 } from '../use-d0.ts';

export function useStage(clock: Id): StageModel {
  const { state, table } = useD0();
  const here = new Set(castOf(state, clock));
  const all = Object.values(state.characters).filter(({ retired }) => !retired);

  const rowOf = (character: Character): CastRow => {
    const { id, points } = character;
    const spent = spentTraits(character).map(({ value }) => traitName(character, value.name));
    const standing = (
      <>
        <Reserves character={character} />
        {spent.length > 0 && <span>{t('{n} spent', { n: spent.length })} </span>}
        {usesPoints(state.model) && <span>{pointsText(points)}</span>}
      </>
    );
    const words = [
      ...markNames(character),
      ...(spent.length > 0 ? [t('spent: {traits}', { traits: spent })] : []),
    ].join(' · ');
    // Opponents of earlier sessions pile up.
    const isTodays = isNewTo(state, clock, character) || character.clock === clock || !!state.placed[clock]?.[id];
    const isOn = here.has(character) && (!isGms(state, clock, id) || isTodays);
    return { id, isOn, words, standing };
  };

  return {
    stage: clock,
    rows: all.map(rowOf).sort((a, b) => +isGms(state, clock, a.id) - +isGms(state, clock, b.id)),
    // Players can draw and pick before the ST has started the first session.
    drawn: [...(state.sessions[clock]?.number === 1 ? twistsOn(state, table.id) : []), ...twistsOn(state, clock)],
    isTaken: (part) => isPartTaken(state, part),
    bringOn: (part, suggested) => bringOn(part, suggested) as ReturnType<StageModel['bringOn']>,
  };
}
