import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import type { StepProps } from '../../context/ending.ts';
import { useTable } from '../../context/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Ballot } from '../../playtest/Ballot.tsx';
import { PlaytestScreen } from '../../playtest/PlaytestScreen.tsx';
import { QUESTIONS } from './questions.ts';
import { readD0 } from './reading.ts';

export function Playtest(): VNode {
  const { open } = useTable();
  return (
    <PlaytestScreen read={readD0}>
      <Button look="brass" icon="die" onClick={() => open('what-if')}>
        {t('What if?')}
      </Button>
    </PlaytestScreen>
  );
}

export const Questions = ({ session }: StepProps): VNode => <Ballot session={session.id} questions={QUESTIONS} />;
