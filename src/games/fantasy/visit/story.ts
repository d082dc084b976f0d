import { seatName } from '../../../table/state.ts';
import { type Telling, telling } from '../../../table/story.ts';
import { count, listed } from '../../../table/words.ts';
import { type FantasyState, nameOf } from '../state.ts';
import { VisitorArrived } from './visit.ts';

export const visitStory: Telling<FantasyState>[] = [
  telling(VisitorArrived, ({ table, name, seat, characters, entries }, state: FantasyState) => {
    const brought = characters.map(({ id, isNew }) => `${isNew ? '' : 'news of '}${nameOf(state, id)}`);
    if (entries.length > 0) brought.push(count(entries.length, 'List entry', 'List entries'));
    const isCard = (state.merged[table] ?? table) in state.characters;
    return `${seatName(state, seat)} brought ${listed(brought) || 'news'} ${isCard ? 'on a card' : `from the table “${name}”`}.`;
  }),
];
