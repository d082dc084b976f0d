import type { VNode } from 'preact';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { t } from '../../../words/t.ts';
import { passagesOf } from '../../story/sentences.ts';
import { useStageStory } from '../../story/use-stage-story.ts';
import { KeepAsNote } from '../../world/KeepAsNote.tsx';

/** Keeps how a conflict came out as a piece of lore. */
export function OutcomeNote({ conflict }: { conflict: Conflict }): VNode {
  const { moments } = useStageStory(conflict.session);
  const text = passagesOf(moments).find(({ moment }) => moment.id === conflict.id)?.text ?? '';
  return (
    <div class="line">
      <span class="soft grow">{t('Worth remembering?')}</span>
      <KeepAsNote title={conflict.title} text={text} />
    </div>
  );
}
