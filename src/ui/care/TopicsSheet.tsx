import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS_ON_TOPICS, type Topic } from '../../table/care/state.ts';
import { addTopic, removeTopic, topicsOf } from '../../table/care/topics.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { toast } from '../kit/toast.tsx';

const headingOf = (limit: Topic['limit']): string =>
  limit === 'out' ? t('Left out: not in the story at all') : t('Off stage: may happen, is not described');

export function TopicsSheet({ onClose }: { onClose(): void }): VNode {
  const { state, act } = useTable();
  // Not a draft: it must not wait in the field for the next person who is handed this phone.
  const [text, setText] = useState('');
  const topics = topicsOf(state);
  const add = async (limit: Topic['limit']): Promise<unknown> => (await act(addTopic({ text, limit }))) && setText('');
  const remove = async (topic: Topic): Promise<unknown> =>
    (await act(removeTopic(topic.text))) &&
    toast(t('Taken off the list.'), { label: t('Undo'), run: () => act(addTopic(topic)) });
  return (
    <BottomSheet title={t('Topics')} onClose={onClose}>
      <p class="soft">
        {t(
          'Name anything that would spoil the game for you: leave it out, or let it happen unseen. Everyone sees the list, with no names. It shows at once, so people may notice who was typing.',
        )}
      </p>
      <Form onSubmit={() => add('out')}>
        <Field label={t('A topic')} placeholder={t('Spiders')} value={text} onInput={setText} />
        <div class="pair">
          <Button onClick={() => add('offstage')}>{t('Keep off stage')}</Button>
          <Button look="primary" submit>
            {t('Leave out')}
          </Button>
        </div>
      </Form>
      {LIMITS_ON_TOPICS.filter((limit) => topics.some((topic) => topic.limit === limit)).map((limit) => (
        <section key={limit}>
          <h3 class="eyebrow">{headingOf(limit)}</h3>
          <Rows label={headingOf(limit)}>
            {topics
              .filter((topic) => topic.limit === limit)
              .map((topic) => (
                <Row key={topic.text} title={topic.text}>
                  <Button
                    small
                    look="quiet"
                    icon="close"
                    label={t('Remove {name}', { name: topic.text })}
                    onClick={() => remove(topic)}
                  />
                </Row>
              ))}
          </Rows>
        </section>
      ))}
    </BottomSheet>
  );
}
