import type { Id } from '../ids.ts';
import type { TableState } from '../state.ts';
import { minorTelling, type Telling } from '../story.ts';
import { possessive } from '../words.ts';
import { EndTimeSet } from './end-time.ts';
import { Paused, Resumed } from './pause.ts';
import { PronounsGiven } from './pronouns.ts';
import { TopicAdded, TopicRemoved } from './topics.ts';

/** None of it is part of the story, so the chronicle and its export leave it all out. */
export const careStory = <State extends TableState>(nameOf: (state: State, id: Id) => string): Telling<State>[] => [
  minorTelling(Paused, () => 'The game was paused.'),
  minorTelling(Resumed, () => 'The pause ended.'),
  minorTelling(TopicAdded, () => 'A topic was added to the list.'),
  minorTelling(TopicRemoved, () => 'A topic was taken off the list.'),
  minorTelling(PronounsGiven, ({ of, text }, state: State) => {
    return `${possessive(state.seats[of]?.name ?? nameOf(state, of))} pronouns ${text ? `are ${text}` : 'were removed'}.`;
  }),
  minorTelling(EndTimeSet, ({ at }) => `The session’s end time was ${at === null ? 'removed' : 'set'}.`),
];
