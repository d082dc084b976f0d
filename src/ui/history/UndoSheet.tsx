import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { type AskedUndo, askedUndo } from '../context/asked-undo.ts';
import { ActionSheet } from './ActionSheet.tsx';
import { type Line, type Narration, useNarration, useRecentNarration } from './use-narration.ts';
import { usePastActions } from './use-past-actions.ts';

const close = (): void => {
  askedUndo.value = null;
};

/** What goes with an undo, over whichever screen asked for it. */
export function UndoSheet(asked: AskedUndo): VNode | null {
  const recent = useRecentNarration();
  const isOld = recent?.since !== undefined && !recent.lines.some(({ event }) => event.id === asked.event);
  const all = useNarration(isOld);
  const narration = isOld ? all : recent;
  useEffect(() => close, []);
  return narration && <Told narration={narration} asked={asked} />;
}

function Told({ narration, asked }: { narration: Narration<Line>; asked: AskedUndo }): VNode | null {
  const actions = usePastActions(narration);
  const action = actions.byEvent.get(asked.event);
  if (!action) return null;
  const { title = t('Undo more than one step?'), done } = asked;
  return (
    <ActionSheet action={action} actions={actions} history={narration.log} asked={{ title, done }} onClose={close} />
  );
}
