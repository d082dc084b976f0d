import { castOf } from '../../../games/fantasy/cast.ts';
import { harmOf, isOut } from '../../../games/fantasy/harm.ts';
import { linesOf, presentAt } from '../../../games/fantasy/list/entries.ts';
import { inStory } from '../../../games/fantasy/on-stage.ts';
import { sheetOfPart } from '../../../games/fantasy/one-line.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { makeRole, takerOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { placesOf } from '../../../games/fantasy/rules/crossing.ts';
import { leadersOf } from '../../../games/fantasy/rules/pools.ts';
import { type Character, conflictsIn } from '../../../games/fantasy/state.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { type Figure, type Troupe, twistsOn } from '../../stage/troupe.ts';
import { traitsLine } from '../labels.ts';
import { LONGEST_TRACK, outAt, Track } from '../sheet/Track.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { settledText } from '../words/settled.ts';

export function useTroupe(session: Session | undefined): Troupe {
  const { table, state, seat } = useFantasy();
  const id = session?.id;
  const stage = id ?? table.id;
  const conflicts = conflictsIn(state, id);
  const opening = openingOf(state, id);
  const isOn = inStory(state, id);
  const listed = [...placesOf(linesOf(state), presentAt(state, id)).keys()].map((at) => state.list[at]?.character);
  const cast = castOf(state, id).sort((a, b) => +a.npc - +b.npc);

  const figureOf = (sheet: Character): Figure => {
    const harm = harmOf(state, id, sheet.id);
    const place = listed.indexOf(sheet.id) + 1;
    const standing = (
      <>
        <Track of="harm" length={outAt(sheet)} filled={harm} />
        {harm > 0 && (
          <span class={outAt(sheet) > LONGEST_TRACK ? undefined : 'spoken'}>{t('harm {harm}', { harm })} </span>
        )}
        {isOut(state, id, sheet.id) && <b class="problem">{t('out')} </b>}
        {place > 0 && (
          <span>{t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} on the List', { place })}</span>
        )}
      </>
    );
    const part = opening.roles.find(({ character }) => character === sheet.id)?.part;
    const traits = traitsLine(sheet);
    const words = sheet.strives.value || translate(part ?? '');
    return { id: sheet.id, seat: sheet.seat, isGms: sheet.npc, isOn: isOn(sheet), words, traits, standing };
  };

  return {
    stage,
    figures: cast.map(figureOf),
    settled: conflicts.flatMap((conflict) => {
      const { outcome } = conflict;
      if (!outcome) return [];
      const [text, face] = [settledText(state, conflict, outcome), leadersOf(outcome.scores)[0]?.character];
      return { id: conflict.id, time: outcome.time, text, face, page: `play/${conflict.id}` };
    }),
    conflicts: conflicts.map(({ members }) => members.map(({ character }) => character)),
    drawn: [...opening.drawn, ...twistsOn(state, stage)],
    isTaken: (part) => !!takerOf(state, stage, part),
    bringOn(part, suggested) {
      // A player who has no character gets this one. Anyone else's tap is for the GM.
      const player = uncast(state, stage).includes(seat ?? '') ? seat : (session?.gm ?? seat);
      return makeRole(stage, player ?? '', sheetOfPart(translate(part), suggested), part) as ReturnType<
        Troupe['bringOn']
      >;
    },
  };
}
