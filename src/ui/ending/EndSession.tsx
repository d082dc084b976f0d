import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { endingOf } from '../../table/ending/ending.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';

/** Leads to the ending, or to the recap once the ending has begun. */
export function EndSession({ session, look }: { session: Id; look?: 'quiet' }): VNode {
  const { state, open } = useTable();
  return (
    <Button look={look} onClick={() => open(`${endingOf(state, session).begun ? 'recap' : 'ending'}/${session}`)}>
      {t('End the session')}
    </Button>
  );
}
