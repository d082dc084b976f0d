import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import type { StepProps } from '../../context/ending.ts';
import { useTable } from '../../context/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Ballot } from '../../playtest/Ballot.tsx';
import { PlaytestScreen } from '../../playtest/PlaytestScreen.tsx';
import { QUESTIONS } from './questions.ts';
import { readFantasy } from './reading.ts';

export function Playtest(): VNode {
  const { open } = useTable();
  return (
    <PlaytestScreen read={readFantasy}>
      <Button icon="die" onClick={() => open('odds')}>
        {t('Odds')}
      </Button>
    </PlaytestScreen>
  );
}

export const Questions = ({ session }: StepProps): VNode => <Ballot session={session.id} questions={QUESTIONS} />;
