import type { FantasyState } from '../../../games/fantasy/state.ts';
import { VisitorArrived } from '../../../games/fantasy/visit/visit.ts';
import { type Telling, telling } from '../../../log/telling.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { nameOf } from '../words/names.ts';

export const visitStory: Telling<FantasyState>[] = [
  telling(VisitorArrived, ({ table, name, seat, characters, entries }, state: FantasyState) => {
    const things = characters.map(({ id, isNew }) =>
      isNew ? nameOf(state, id) : t('news of {name}', { name: nameOf(state, id) }),
    );
    if (entries.length > 0)
      things.push(t('{n, plural, one {# List entry} other {# List entries}}', { n: entries.length }));
    if (things.length === 0) things.push(t('news'));
    const player = seatName(state, seat);
    return (state.merged[table] ?? table) in state.characters
      ? t('{player} brought {things} on a card.', { player, things })
      : t('{player} brought {things} from the table “{name}”.', { player, things, name });
  }),
];
