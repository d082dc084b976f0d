import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { answerQuestion, voteKey } from '../../table/playtest/poll.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import type { Question } from './questions.ts';

export function Ballot({ session, questions }: { session: Id; questions: readonly Question[] }): VNode {
  const { table, state, act } = useTable();
  const [turn, setTurn] = useState(0);
  const { device } = table.record.peek();
  const answerOf = (whose: number, question: string): number | undefined =>
    state.votes[session]?.[voteKey(device, whose, question)]?.answer;
  const hasAnswered = (whose: number): boolean => questions.some(({ id }) => answerOf(whose, id) !== undefined);
  const passOn = (): void => {
    let next = turn + 1;
    while (hasAnswered(next)) next++;
    setTurn(next);
  };
  return (
    <>
      {questions.map(({ id, text, answers }) => (
        <Panel key={id} title={text()}>
          <Chips
            label={text()}
            hideLabel
            options={answers().map((answer, at) => [at, answer])}
            chosen={answerOf(turn, id)}
            onPick={(answer) => act(answerQuestion(session, turn, id, answer))}
          />
        </Panel>
      ))}
      {hasAnswered(turn) && (
        <Button look="quiet" icon="people" onClick={passOn}>
          {t('Pass it to someone with no phone')}
        </Button>
      )}
    </>
  );
}
