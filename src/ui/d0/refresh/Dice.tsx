// The dice of a refresh. Each can be rolled here, typed in, or only told.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { columnOf, numbersOf } from '../../../games/d0/options.ts';
import { enterRoll, owedTraits, rollOwed, rollsOwed, tellRolls } from '../../../games/d0/rolls.ts';
import { enterCost, openStakes, rollCosts, tellCosts } from '../../../games/d0/stakes.ts';
import type { Character, D0State } from '../../../games/d0/state.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { traitCalled } from '../names.ts';
import { readNumber } from '../read-number.ts';
import { useD0 } from '../use-d0.ts';

export interface Refreshing {
  character: Character;
  /** Acts, and says what came of it. False when it was refused. */
  run(action: Action<D0State>): Promise<boolean>;
}

interface Die {
  id: Id;
  name: string;
  sides: number;
  needs: string;
}

interface Props extends Refreshing {
  dice: Die[];
  roll(character: Id, only?: Id): Action<D0State>;
  enter(character: Id, only: Id, shown: number): Action<D0State>;
  tell(character: Id, back: boolean, only?: Id): Action<D0State>;
}

function Dice(props: Props): VNode | null {
  const { character, dice, run, roll, tell } = props;
  if (dice.length === 0) return null;
  return (
    <>
      <p class="soft">{t('With real dice, tap the traits that came back, or type what each die shows.')}</p>
      <Rows label={t('Rolls owed')}>
        {dice.map((die) => (
          <DieRow key={die.id} die={die} {...props} />
        ))}
      </Rows>
      <div class="pair">
        <Button onClick={() => run(tell(character.id, false))}>{t('The rest stay spent')}</Button>
        <Button look="primary" icon="die" onClick={() => run(roll(character.id))}>
          {t('Roll all')}
        </Button>
      </div>
    </>
  );
}

function DieRow({ die: { id, name, sides, needs }, character, run, roll, enter, tell }: Props & { die: Die }): VNode {
  const [typed, setTyped] = useState('');
  const submit = async (): Promise<void> => {
    if (await run(enter(character.id, id, readNumber(typed)))) setTyped('');
  };
  return (
    <Row title={name} detail={needs}>
      <Button
        small
        look="brass"
        class="came-back"
        label={t('Came back: {name}', { name })}
        onClick={() => run(tell(character.id, true, id))}
      >
        {t('Came back')}
      </Button>
      <div class="die-entry">
        <Form onSubmit={submit}>
          <Field
            label={t('d{sides} for {trait}', { sides, trait: name })}
            hideLabel
            numeric
            placeholder={`d${sides}`}
            value={typed}
            onInput={setTyped}
          />
          {typed ? (
            <Button small look="primary" icon="check" label={t('Enter the roll for {trait}', { trait: name })} submit />
          ) : (
            <Button
              small
              icon="die"
              label={t('Roll for {trait}', { trait: name })}
              onClick={() => run(roll(character.id, id))}
            />
          )}
        </Form>
      </div>
    </Row>
  );
}

export function OwedRolls(props: Refreshing): VNode {
  const { state } = useD0();
  const dice = owedTraits(props.character).map((trait) => {
    const { under } = numbersOf(columnOf(state, trait.value.column));
    const needs = t('needs under {under} · {n, plural, one {# roll} other {# rolls}}', { under, n: rollsOwed(trait) });
    return { id: trait.id, name: traitName(props.character, trait.value.name), sides: 100, needs };
  });
  return <Dice {...props} dice={dice} roll={rollOwed} enter={enterRoll} tell={tellRolls} />;
}

export function CostDice(props: Refreshing): VNode {
  const { state } = useD0();
  const dice = openStakes(props.character).map(({ id, trait, bid, die }) => ({
    id,
    name: traitCalled(state, props.character.id, trait),
    sides: die,
    needs: t('needs {bid} or less', { bid }),
  }));
  return <Dice {...props} dice={dice} roll={rollCosts} enter={enterCost} tell={tellCosts} />;
}
