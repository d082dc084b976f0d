import type { VNode } from 'preact';
import { enterDie, rollTheRest, takeBackDie } from '../../../games/fantasy/conflict/dice.ts';
import type { Claim, Conflict } from '../../../games/fantasy/conflict/state.ts';
import { facesOf, openPlaces } from '../../../games/fantasy/conflict/tally.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Action } from '../../../log/gate.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { buzz } from '../../kit/haptics.ts';
import { drawDie } from '../../show/Die.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { sourceText } from '../words/conflict.ts';
import { doubledText } from '../words/stakes.ts';
import { DieKeys } from './DieKeys.tsx';
import { DockHead } from './DockHead.tsx';
import { useDieKeys } from './use-die-keys.ts';
import { appDice } from './way.ts';

interface Props {
  conflict: Conflict;
  claim: Claim;
  /** After each die, so that the next claim can come up by itself. */
  onEntered(): void;
}

/** One tap a die. */
export function Keypad({ conflict, claim, onEntered }: Props): VNode {
  const { state, act, undo } = useFantasy();
  const faces = facesOf(conflict, claim);
  const entered = faces.filter(Boolean);
  const left = openPlaces(conflict, claim).length;

  const enter = async (action: Action<FantasyState>): Promise<void> => {
    if (!(await act(action))) return;
    buzz(left === 1 ? 'done' : 'tick');
    onEntered();
  };
  const tap = (face: number): unknown => enter(enterDie(conflict.id, claim.id, face));
  const roll = (): unknown => enter(rollTheRest(conflict.id, claim.id));
  const erase = (): unknown =>
    entered.length > 0 ? act(takeBackDie(conflict.id, claim.id)) : undo(claim.id, { said: '' });
  const always = (): void => {
    appDice.value = true;
    roll();
  };
  useDieKeys(false, (key) => {
    if (/^\d$/.test(key)) tap(Number(key));
    else if (key === 'Backspace') erase();
    else if (key.toLowerCase() === 'r') roll();
  });

  return (
    <>
      <DockHead
        of={claim.character}
        title={t('{name} rolls {n, plural, one {# die} other {# dice}}', {
          name: nameOf(state, claim.character),
          n: faces.length,
        })}
      >
        <div class="dice">{faces.map((face) => drawDie(face))}</div>
      </DockHead>
      <p class="soft">
        {t('For {claim}.', { claim: sourceText(state, claim.character, claim.source) })}{' '}
        {doubledText(state, conflict, claim) ?? t('Roll real dice, and tap what each shows.')}
      </p>
      <p class="spoken" role="status">
        {entered.length > 0 && t('Entered {faces}.', { faces: entered.join(' ') })} {t('{n} to go.', { n: left })}
      </p>
      <DieKeys onPick={tap} />
      <div class="pair keypad-ways">
        <Button repeats onClick={erase}>
          {entered.length > 0 ? t('Erase a die') : t('Cancel')}
        </Button>
        <Button onClick={roll}>{t('Roll for me')}</Button>
        {!appDice.value && (
          <Button small look="quiet" onClick={always}>
            {t('Always roll for me')}
          </Button>
        )}
      </div>
    </>
  );
}
