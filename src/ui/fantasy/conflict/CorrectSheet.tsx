import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { correctDie } from '../../../games/fantasy/conflict/dice.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { diceOf, type PlacedDie, poolsWith } from '../../../games/fantasy/conflict/tally.ts';
import { compare, type Score, verdictOf } from '../../../games/fantasy/rules/pools.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { drawDie } from '../../show/Die.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { verdictText } from '../words/conflict.ts';
import { DieKeys } from './DieKeys.tsx';
import { reopenIt } from './reopen.ts';
import { useDieKeys } from './use-die-keys.ts';

interface Props {
  conflict: Conflict;
  character: Id;
  tapped: PlacedDie;
  onClose(): void;
}

export function CorrectSheet({ conflict, character, tapped, onClose }: Props): VNode {
  const at = useFantasy();
  const { state, act } = at;
  const [die, setDie] = useState(tapped);
  const [face, setFace] = useState<number | null>(null);
  const { id, outcome } = conflict;

  const correct = async (to: number): Promise<void> => {
    if (await act(correctDie(id, die.claim, die.at, to))) onClose();
  };
  const pick = (to: number): unknown => (outcome ? setFace(to) : correct(to));
  useDieKeys(true, (key) => /^[1-6]$/.test(key) && pick(Number(key)));
  const would = compare(poolsWith(conflict, { ...die, face: face ?? die.face }));
  const isSame = outcome && verdictOf(would) === verdictOf(outcome.scores);
  const told = (scores: readonly Score[]): string => verdictText(state, conflict, scores);
  const reopen = (to: number): void => {
    onClose();
    void reopenIt(at, conflict, () => act(correctDie(id, die.claim, die.at, to)));
  };

  return (
    <BottomSheet
      title={t('Correct {name}’s {face}', { name: nameOf(state, character), face: die.face })}
      onClose={onClose}
    >
      <div class="dice">
        {diceOf(conflict, character).map((held) => {
          const isPicked = held.claim === die.claim && held.at === die.at;
          return (
            <button
              key={`${held.claim} ${held.at}`}
              type="button"
              aria-label={t('Die {face}', { face: held.face })}
              aria-pressed={isPicked}
              onClick={() => setDie(held)}
            >
              {drawDie((isPicked && face) || held.face)}
            </button>
          );
        })}
      </div>
      <p class="soft">
        {t('What does it really show?')} {die.rolled && t('The app rolled this one.')}
      </p>
      <DieKeys onPick={pick} />
      {face && outcome && (
        <>
          <p role="status">
            {isSame
              ? t('The result is the same: {result}.', { result: told(would) })
              : t('Recorded: {recorded}. With this die: {result}.', {
                  recorded: told(outcome.scores),
                  result: told(would),
                })}
          </p>
          <p class="soft">{t('Reopening takes back the answers, the harm and the List entries. The dice stay.')}</p>
          <div class="pair">
            <Button look={isSame ? 'primary' : undefined} onClick={() => correct(face)}>
              {t('Keep the outcome')}
            </Button>
            <Button look={isSame ? undefined : 'primary'} onClick={() => reopen(face)}>
              {t('Reopen it')}
            </Button>
          </div>
        </>
      )}
    </BottomSheet>
  );
}
