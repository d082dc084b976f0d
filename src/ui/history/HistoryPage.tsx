import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { aimOf, isWhole, type PastAction } from '../../log/history.ts';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { ActionSheet } from './ActionSheet.tsx';
import { momentOf } from './dates.ts';
import { finder, Search } from './Search.tsx';
import { type Line, type Narration, useNarration, useRecentNarration } from './use-narration.ts';
import { usePastActions, useRecall } from './use-past-actions.ts';

const PAGE = 50;

const reading = (): string => t('Reading the table’s history…');

export function HistoryPage(): VNode {
  const [needsAll, setNeedsAll] = useState(false);
  const all = useNarration(needsAll);
  const recent = useRecentNarration(!all);
  const narration = all ?? recent;
  return (
    <Screen title={t('History')} back>
      {narration ? (
        <Actions narration={narration} readAll={() => setNeedsAll(true)} />
      ) : (
        <p class="soft">{reading()}</p>
      )}
    </Screen>
  );
}

function Actions({ narration, readAll }: { narration: Narration<Line>; readAll(): void }): VNode {
  const actions = usePastActions(narration);
  const [query, setQuery] = useWhileHere('history search', '');
  const [limit, setLimit] = useState(PAGE);
  const [picked, setPicked] = useState<Id>('');

  const found = useMemo(() => {
    const matches = finder(query);
    const some: PastAction[] = [];
    for (const action of actions.newestFirst) {
      if (narration.since && !isWhole(narration.log, action, actions.byEvent)) break;
      if (matches(`${actions.sentence(action)} ${actions.doer(action)}`) && some.push(action) > limit) break;
    }
    return some;
  }, [actions, query, limit]);
  const shown = found.slice(0, limit);
  const needsAll = narration.since !== undefined && found.length <= limit;
  useEffect(() => void (needsAll && readAll()), [needsAll]);
  useRecall(actions, shown);
  const action = actions.byEvent.get(picked);

  return (
    <>
      <Search label={t('Search the history')} query={query} onInput={setQuery} />
      <Panel>
        <p class="soft">
          {shown.length > 0 ? t('Newest first. Tap anything to undo or redo it.') : !needsAll && t('Nothing matches.')}
        </p>
        <Rows label={t('Actions')}>
          {shown.map((action) => (
            <Row
              key={action.first.id}
              faded={action.undone}
              title={action.undone ? <s>{actions.sentence(action)}</s> : actions.sentence(action)}
              detail={`${action.undone ? `${t('Undone')} · ` : ''}${actions.doer(action)} · ${momentOf(action.first.wall)}`}
              onClick={() => setPicked(aimOf(action, actions.byEvent).action.first.id)}
            />
          ))}
        </Rows>
        {needsAll && <p class="soft">{reading()}</p>}
        {found.length > limit && <Button onClick={() => setLimit(limit + 2 * PAGE)}>{t('Show older')}</Button>}
      </Panel>
      {action && (
        <ActionSheet action={action} actions={actions} history={narration.log} onClose={() => setPicked('')} />
      )}
    </>
  );
}
