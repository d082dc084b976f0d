import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import { defineKind } from '../../log/kind.ts';
import type { History } from '../../log/log.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import type { TableState } from '../state.ts';
import { UNSIGNED } from './pause.ts';
import { LIMITS_ON_TOPICS, type Topic } from './state.ts';

export const TopicAdded = defineKind({
  type: 'care.topic',
  label: say('kind.care.topic'),
  schema: v.object({ text: field.required(say('care.no-topic')), limit: v.picklist(LIMITS_ON_TOPICS) }),
  ...UNSIGNED,
  apply(state: TableState, { text, limit }, { id }): void {
    state.care.topics[id] = { text, limit };
  },
});

export const TopicRemoved = defineKind({
  type: 'care.untopic',
  label: say('kind.care.untopic'),
  schema: v.object({ saw: field.list(field.id) }),
  ...UNSIGNED,
  apply(state: TableState, { saw }): void {
    for (const id of saw) delete state.care.topics[id];
  },
});

/** Each once, under its stricter limit, and by the alphabet: the order of adding would hint at who added what. */
function sorted(topics: readonly Topic[]): Topic[] {
  const strictLast = topics.toSorted((a, b) => +(a.limit === 'out') - +(b.limit === 'out'));
  const once = new Map(strictLast.map((topic) => [plain(topic.text), topic]));
  return [...once.values()].sort((a, b) => a.text.localeCompare(b.text));
}

export const topicsOf = ({ care }: TableState): Topic[] => sorted(Object.values(care.topics));

/** Without those that came in with another table, which were said to other people. */
export const ownTopics = ({ table, standing, state }: History<TableState>): Topic[] =>
  sorted(standing.flatMap((event) => (event.table === table && state.care.topics[event.id]) || []));

export const addTopic =
  (topic: Topic): Action<TableState> =>
  () => [TopicAdded.create(topic)];

export const removeTopic =
  (text: string): Action<TableState> =>
  ({ care }) => [
    TopicRemoved.create({
      saw: Object.entries(care.topics).flatMap(([id, topic]) => (plain(topic.text) === plain(text) ? id : [])),
    }),
  ];
