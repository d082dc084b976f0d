import { minorTelling, type Telling } from '../../log/telling.ts';
import { EndTimeSet } from '../../table/care/end-time.ts';
import { Paused, Resumed } from '../../table/care/pause.ts';
import { PronounsGiven } from '../../table/care/pronouns.ts';
import { TopicAdded, TopicRemoved } from '../../table/care/topics.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';

/** None of it is part of the story, so the chronicle and its export leave it all out. */
export const careTellings = <State extends TableState>(): Telling<State>[] => [
  minorTelling(Paused, () => t('The game was paused.')),
  minorTelling(Resumed, () => t('The pause ended.')),
  minorTelling(TopicAdded, () => t('A topic was added to the list.')),
  minorTelling(TopicRemoved, () => t('A topic was taken off the list.')),
  minorTelling(PronounsGiven, ({ of, text }, state: State) => {
    const name = state.seats[of]?.name ?? nameOf(state, of);
    return text
      ? t('{name}’s pronouns are {pronouns}.', { name, pronouns: text })
      : t('{name}’s pronouns were removed.', { name });
  }),
  minorTelling(EndTimeSet, ({ at }) =>
    at === null ? t('The session’s end time was removed.') : t('The session’s end time was set.'),
  ),
];
