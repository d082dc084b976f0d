import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { type AskedUndo, askedUndo } from '../context/asked-undo.ts';
import { ActionSheet } from './ActionSheet.tsx';
import { usePastActions } from './use-past-actions.ts';
import { type Line, type Story, useRecentStory, useStory } from './use-story.ts';

const close = (): void => {
  askedUndo.value = null;
};

/** What goes with an undo, over whichever screen asked for it. */
export function UndoSheet(asked: AskedUndo): VNode | null {
  const recent = useRecentStory();
  const isOld = recent?.since !== undefined && !recent.lines.some(({ event }) => event.id === asked.event);
  const all = useStory(isOld);
  const story = isOld ? all : recent;
  useEffect(() => close, []);
  return story && <Told story={story} asked={asked} />;
}

function Told({ story, asked }: { story: Story<Line>; asked: AskedUndo }): VNode | null {
  const actions = usePastActions(story);
  const action = actions.byEvent.get(asked.event);
  if (!action) return null;
  const { title = t('Undo more than one step?'), done } = asked;
  return <ActionSheet action={action} actions={actions} history={story.log} asked={{ title, done }} onClose={close} />;
}
