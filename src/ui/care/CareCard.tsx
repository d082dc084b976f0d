import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { setEndTime } from '../../table/care/end-time.ts';
import { topicsOf } from '../../table/care/topics.ts';
import { locale, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Form } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { nextAt } from './next-at.ts';
import { TopicsSheet } from './TopicsSheet.tsx';

/** What is worth settling before strangers play. */
export function CareCard(): VNode {
  const { state, session } = useTable();
  const [sheet, setSheet] = useState<'topics' | 'time' | null>(null);
  const topics = topicsOf(state).map(({ text, limit }) =>
    limit === 'out' ? text : t('{topic} (off stage)', { topic: text }),
  );
  const at = state.care.endTimes[session?.id ?? ''];
  const close = (): void => setSheet(null);
  return (
    <Panel>
      <Rows>
        <Row
          icon="hand"
          title={t('Topics to leave out')}
          detail={topics.join(' · ')}
          onClick={() => setSheet('topics')}
        />
        {session && (
          <Row
            icon="clock"
            title={t('End time')}
            detail={at !== undefined && new Date(at).toLocaleTimeString(locale(), { timeStyle: 'short' })}
            onClick={() => setSheet('time')}
          />
        )}
      </Rows>
      {sheet === 'topics' && <TopicsSheet onClose={close} />}
      {sheet === 'time' && session && <EndTimeSheet session={session.id} at={at} onClose={close} />}
    </Panel>
  );
}

function EndTimeSheet({ session, at, onClose }: { session: Id; at?: number; onClose(): void }): VNode {
  const { act } = useTable();
  const id = useId();
  const [time, setTime] = useState(at === undefined ? '' : new Date(at).toTimeString().slice(0, 5));
  const set = async (to: number | null): Promise<unknown> => (await act(setEndTime(session, to))) && onClose();
  return (
    <BottomSheet title={t('End time')} onClose={onClose}>
      <p class="soft">{t('Every phone shows the time left.')}</p>
      <Form onSubmit={() => time && set(nextAt(time, Date.now()))}>
        <div class="field">
          <label for={id}>{t('We must be done by')}</label>
          <input id={id} type="time" value={time} onInput={({ currentTarget }) => setTime(currentTarget.value)} />
        </div>
        <div class="pair">
          {at !== undefined && <Button onClick={() => set(null)}>{t('No end time')}</Button>}
          <Button look="primary" submit barred={!time && t('Pick a time first.')}>
            {t('Save')}
          </Button>
        </div>
      </Form>
    </BottomSheet>
  );
}
