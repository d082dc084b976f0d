import type { Id } from '../../log/ids.ts';
import { isGms } from '../../table/character/holders.ts';
import type { GameRules } from '../../table/game.ts';
import type { TableState } from '../../table/state.ts';
import { traitLine } from '../../table/story/story.ts';
import { t } from '../../words/t.ts';
import type { Flash, News } from '../context/flash.ts';
import { nameOf, traitsLine, wording } from '../context/names.ts';

/** A secret is revealed by ordinary events, so this is whatever the table has just learnt of the GM's characters. */
export function revealsIn({ before, state, events, isOwn }: News<TableState>, rules: GameRules, stage: Id): Flash[] {
  if (before.characters === state.characters) return [];
  const session = state.sessions[stage]?.id;
  const gained = (state.moments[stage] ?? []).filter(
    ({ id, change, of }) => change && !change[0] && !of && events.some((event) => event.id === id),
  );
  return Object.values(state.characters).flatMap((sheet): Flash | [] => {
    const { id, aim } = sheet;
    const was = before.characters[id];
    if (was === sheet || !isGms(state, session, id)) return [];
    const shown = { kind: 'secret' as const, who: [id], heading: t('Revealed'), note: nameOf(state, id) };
    if (!was) {
      const isEntrance = sheet.named && !sheet.part && !isOwn && events.some((event) => event.id === id);
      return isEntrance ? { ...shown, text: shown.note, note: traitsLine(rules, sheet) } : [];
    }
    const traits = gained.flatMap(({ who, change }) =>
      who[0] === id && change ? traitLine(rules, wording, sheet, change[1]) : [],
    );
    const words = traits.join(', ') || (was.aim.value === aim.value ? '' : aim.value);
    return words ? { ...shown, text: t('“{words}”', { words }) } : [];
  });
}
