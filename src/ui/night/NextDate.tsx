import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { nextDateOf, setNextDate } from '../../table/ending/next-session.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { appointmentOf } from '../history/dates.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Form } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { saveFile } from '../kit/save-file.ts';
import { tableName } from '../kit/table-name.ts';
import { calendarFile } from './calendar.ts';

/** When the table meets next. Anyone can say. */
export function NextDate(): VNode {
  const { table, state } = useTable();
  const [isSetting, setSetting] = useState(false);
  const at = nextDateOf(state, Date.now());
  const name = tableName(state.name);
  const save = (date: number): unknown =>
    saveFile(name, 'ics', calendarFile(table.id, name, date, Date.now()), 'text/calendar');
  return (
    <>
      {at === null ? (
        <Button look="quiet" icon="clock" onClick={() => setSetting(true)}>
          {t('Set the next date')}
        </Button>
      ) : (
        <Panel>
          <Rows>
            <Row icon="clock" title={appointmentOf(at)} detail={t('Next session')} onClick={() => setSetting(true)}>
              <Button small label={t('Add to my calendar')} onClick={() => save(at)}>
                {t('Calendar')}
              </Button>
            </Row>
          </Rows>
        </Panel>
      )}
      {isSetting && <DateSheet at={at} onClose={() => setSetting(false)} />}
    </>
  );
}

/** "2027-01-07T18:00", by this phone's own clock. */
const inField = (date: Date): string => date.toLocaleString('sv').replace(' ', 'T').slice(0, 16);

/** The same weekday and hour as last time. */
function weekAfter(last: number): Date {
  const date = new Date();
  const then = new Date(last);
  date.setDate(date.getDate() + ((then.getDay() - date.getDay() + 6) % 7) + 1);
  date.setHours(then.getHours(), 0);
  return date;
}

function DateSheet({ at, onClose }: { at: number | null; onClose(): void }): VNode {
  const { state, act } = useTable();
  const id = useId();
  const last = Object.values(state.sessions).at(-1)?.started ?? Date.now();
  const [typed, setTyped] = useState(inField(at === null ? weekAfter(last) : new Date(at)));
  const set = async (date: number | null): Promise<unknown> =>
    (await act(setNextDate(date), date === null ? t('The date is removed.') : t('The date is set.'))) && onClose();
  return (
    <BottomSheet title={t('Next session')} onClose={onClose}>
      <Form onSubmit={() => set(new Date(typed).getTime())}>
        <div class="field">
          <label for={id}>{t('When do we meet?')}</label>
          <input id={id} type="datetime-local" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </div>
        <div class="pair">
          {at !== null && <Button onClick={() => set(null)}>{t('No date')}</Button>}
          <Button look="primary" submit>
            {t('Save')}
          </Button>
        </div>
      </Form>
    </BottomSheet>
  );
}
