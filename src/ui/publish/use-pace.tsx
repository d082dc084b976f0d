import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { toast } from '../kit/toast.tsx';
import { type Pace, type Progress, paced } from './pace.ts';

export interface Pacing {
  /** Does one long job at a time. */
  run(job: (pace: Pace) => Promise<unknown>): Promise<void>;
  /** Shows how far it is. */
  bar: VNode;
}

export function usePace(): Pacing {
  const progress = useSignal<Progress | null>(null);
  const run: Pacing['run'] = async (job) => {
    if (progress.peek()) return;
    progress.value = { doing: t('Starting…'), done: 0, total: 0 };
    try {
      await job(paced((next) => (progress.value = next)));
    } catch (error) {
      console.error(error);
      toast(t('That did not work, and nothing has changed. Try again.'));
    }
    progress.value = null;
  };
  return { run, bar: <Bar progress={progress} /> };
}

function Bar({ progress: { value } }: { progress: Signal<Progress | null> }): VNode | null {
  if (!value) return null;
  const { doing, done, total } = value;
  return (
    <label class="soft">
      {doing} {total > 0 && t('{done, number} of {total, number}', { done, total })}
      <progress value={done} max={total || 1} />
    </label>
  );
}
