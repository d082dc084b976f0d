import type { VNode } from 'preact';
import { hasUpdate } from '../../app/release/updates.ts';
import { dismiss } from '../../table/notices.ts';
import { twinSessions } from '../../table/twins.ts';
import { count } from '../../table/words.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { lazy } from '../kit/lazy.tsx';
import { NotSaved } from '../safety/NotSaved.tsx';
import { SameOne } from './SameOne.tsx';

const Lost = lazy(async () => (await import('../safety/Lost.tsx')).Lost);
const Update = lazy(async () => (await import('../safety/Update.tsx')).Update);

/** What everyone should see, whichever screen they are on. One at a time, so that play keeps its room. */
export function Banners(): VNode | null {
  const { table, state, act, open } = useTable();
  const saving = table.saving.value;
  if (saving === 'full' || saving === 'failing') return <NotSaved isFull={saving === 'full'} />;
  const { lost } = table.record.value;
  if (lost) return <Lost events={lost} />;

  const twins = twinSessions(state);
  if (twins)
    return (
      <SameOne twins={twins} thing="session" text="Two phones each started a session, with some of the same people." />
    );

  const [notice, ...more] = Object.values(state.notices);
  if (notice) {
    const { key, text, page } = notice;
    return (
      <Card tone="brass">
        <p role="status">{text}</p>
        <div class="line">
          <span class="soft grow">{more.length > 0 && count(more.length, 'more notice')}</span>
          {page && (
            <Button small look="quiet" onClick={() => open(page)}>
              Look
            </Button>
          )}
          <Button small onClick={() => act(dismiss(key))}>
            Got it
          </Button>
        </div>
      </Card>
    );
  }

  return hasUpdate.value || table.unread.value > 0 ? <Update /> : null;
}
