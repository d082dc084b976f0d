import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { hasUpdate } from '../../app/release/updates.ts';
import { roomIn } from '../../log/gate.ts';
import { dismiss } from '../../log/notices.ts';
import { twinSeats, twinSessions } from '../../table/twins.ts';
import { format, t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { route } from '../kit/router.ts';
import { NotSaved } from '../safety/NotSaved.tsx';
import { SameOne } from './SameOne.tsx';

const Lost = lazy(async () => (await import('../safety/Lost.tsx')).Lost);
const Update = lazy(async () => (await import('../safety/Update.tsx')).Update);

/** One tap can be several events, so a table is as good as full a little before its limit. */
const LAST_EVENTS = 50;

/** What everyone should see, whichever screen they are on. One at a time, so that play keeps its room. */
export function Banners(): VNode | null {
  const { table, state, act, open } = useTable();
  const isFull = useComputed(() => table.log !== null && roomIn(table.log) < LAST_EVENTS).value;
  const saving = table.saving.value;
  if (saving === 'full' || saving === 'failing') return <NotSaved isFull={saving === 'full'} />;
  const { lost } = table.record.value;
  if (lost) return <Lost events={lost} />;

  // Before the notices, which a full table cannot dismiss.
  if (isFull && route.value[2] !== 'age')
    return (
      <Panel tone="brass">
        <p role="status">{t('This table is full. Its world can go on at a fresh one.')}</p>
        <Button onClick={() => open('age')}>{t('Start a new age')}</Button>
      </Panel>
    );

  const namesakes = twinSeats(state, table.id);
  if (namesakes) {
    const text = t('Two phones each made a seat for {name}.', { name: seatName(state, namesakes.earlier) });
    return <SameOne twins={namesakes} thing="person" text={text} />;
  }

  const twins = twinSessions(state);
  if (twins)
    return (
      <SameOne
        twins={twins}
        thing="session"
        text={t('Two phones each started a session, with some of the same people.')}
      />
    );

  const [notice, ...more] = Object.values(state.notices);
  if (notice) {
    const { key, text, page } = notice;
    return (
      <Panel tone="brass">
        <p role="status">{format(text)}</p>
        <div class="line">
          <span class="soft grow">
            {more.length > 0 && t('{n, plural, one {# more notice} other {# more notices}}', { n: more.length })}
          </span>
          {page && (
            <Button small look="quiet" onClick={() => open(page)}>
              {t('Look', { context: 'verb' })}
            </Button>
          )}
          <Button small onClick={() => act(dismiss(key))}>
            {t('Got it')}
          </Button>
        </div>
      </Panel>
    );
  }

  return hasUpdate.value || table.unread.value > 0 ? <Update /> : null;
}
