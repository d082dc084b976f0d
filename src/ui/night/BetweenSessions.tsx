import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { nightViews } from './night-views.ts';

const StartSheet = lazy(async () => (await import('../people/StartSheet.tsx')).StartSheet);

interface Props {
  /** The game's way to play with no session. */
  other: ComponentChildren;
  /** What the last session left open. */
  children?: ComponentChildren;
}

/** Play, in either game, while this phone is in no session. */
export function BetweenSessions({ other, children }: Props): VNode {
  const { state, game, open } = useTable();
  const [isStarting, setStarting] = useState(false);
  const hasPast =
    Object.values(state.sessions).some(({ ended }) => ended) || Object.values(state.pages).some(({ past }) => past);
  const views = hasPast ? nightViews.value : undefined;
  const dock = (
    <>
      <div class="pair">
        <Button onClick={() => open('prepare')}>{t('Prepare a session')}</Button>
        {other}
      </div>
      <Button look="primary" onClick={() => (game.pages.opening ? open('opening') : setStarting(true))}>
        {t('Start a session')}
      </Button>
    </>
  );
  const empty = (
    <Empty icon="die" title={t('No session is running')}>
      {game.pages.opening && (
        <p>{t('Five short steps find today’s story and a character for everyone. Nobody needs to know the rules.')}</p>
      )}
    </Empty>
  );
  return (
    <Screen
      title={hasPast ? tableName(state.name) : t('Play')}
      subtitle={views?.nextDateLine(state, Date.now())}
      dock={dock}
    >
      {children}
      {views ? <views.StorySoFar empty={empty} /> : empty}
      {isStarting && <StartSheet onClose={() => setStarting(false)} />}
    </Screen>
  );
}
