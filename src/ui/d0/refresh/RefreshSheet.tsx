import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { returnTrait } from '../../../games/d0/frames.ts';
import { usesPoints } from '../../../games/d0/models.ts';
import { adjustPoints } from '../../../games/d0/points.ts';
import { owedTraits } from '../../../games/d0/rolls.ts';
import { spentTraits } from '../../../games/d0/sheet.ts';
import { openStakes } from '../../../games/d0/stakes.ts';
import type { Character } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { UndoButton } from '../../context/Undo.tsx';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, Stepper } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { characterName } from '../names.ts';
import { modelName, pointsText, returnText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { BlindBids, Buyback } from './Buyback.tsx';
import { CostDice, OwedRolls, type Refreshing } from './Dice.tsx';
import { refreshBy } from './roll.ts';
import './refresh.css';

/** Rolls that were earned under one model can still be made under the next. */
export function RefreshSheet({ character, onClose }: { character: Character; onClose(): void }): VNode {
  const at = useD0();
  const { state, act, open } = at;
  const { id, points } = character;
  const [said, setSaid] = useState('');
  const status = useRef<HTMLParagraphElement>(null);
  // The button that was pressed is often gone with its trait.
  useLayoutEffect(() => void (document.activeElement === document.body && status.current?.focus()), [said]);
  const props: Refreshing = {
    character,
    run: async (action) => {
      const words = await refreshBy(at, action);
      if (words) setSaid(words);
      return words !== null;
    },
  };
  const spent = spentTraits(character);
  const hasDice = owedTraits(character).length + openStakes(character).length > 0;

  const waiting = (): VNode => {
    if (spent.length === 0) return <p class="soft">{t('Nothing is spent.')}</p>;
    if (state.model === 'blind') return <BlindBids {...props} />;
    if (usesPoints(state.model)) return <Buyback {...props} />;
    return (
      <Rows label={t('Spent')}>
        {spent.map((trait) => (
          <Row key={trait.id} title={traitName(character, trait.value.name)} detail={returnText(state, trait)} />
        ))}
      </Rows>
    );
  };

  return (
    <BottomSheet title={t('Refresh: {name}', { name: characterName(character) })} onClose={onClose}>
      <div class="line">
        <Face of={id} size="small" />
        <p class="soft grow">{modelName(state.model)}</p>
        {(usesPoints(state.model) || points !== 0) && <b>{pointsText(points)}</b>}
        <Button small look="quiet" icon="help" label={t('How refresh works')} onClick={() => open('rules/refresh')} />
      </div>
      <div class="line">
        <p class="refreshed grow" role="status" tabIndex={-1} ref={status}>
          {said}
        </p>
        {said && <UndoButton small scope={id} onUndone={() => setSaid('')} />}
      </div>
      <OwedRolls {...props} />
      <CostDice {...props} />
      {!hasDice && waiting()}
      <details class="overrule">
        <summary>{t('Overrule')}</summary>
        <div class="stack">
          {spent.length > 0 && (
            <Chips
              label={t('Return a trait for nothing')}
              options={spent.map((trait) => [trait.id, traitName(character, trait.value.name)])}
              chosen={null}
              onPick={(trait) => act(returnTrait(id, trait), t('It is back.'))}
            />
          )}
          <div class="line">
            <span class="grow">{t('Points')}</span>
            <Stepper label={t('points')} value={points} onChange={(next) => act(adjustPoints(id, next - points))} />
          </div>
        </div>
      </details>
    </BottomSheet>
  );
}
