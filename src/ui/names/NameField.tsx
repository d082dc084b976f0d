import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Flavour, NAMES } from '../../oracle/names.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { flavour, useNameDie } from './use-name-die.ts';

const FLAVOURS = Object.keys(NAMES).map((name) => [name as Flavour, name] as const);

interface Props extends ComponentProps<typeof Field> {
  /** For a field that holds more than the name. */
  onName?(name: string): void;
}

/** A field for a character's name, with the name die. The flavours show once it has been rolled. */
export function NameField({ onName, ...field }: Props): VNode {
  const die = useNameDie();
  const [hasRolled, setRolled] = useState(false);
  const roll = (next: Flavour): void => {
    flavour.value = next;
    setRolled(true);
    (onName ?? field.onInput)(die());
  };
  return (
    <>
      <Field {...field}>
        <Button icon="die" look="brass" label={t('Roll a name')} repeats onClick={() => roll(flavour.value)} />
      </Field>
      {hasRolled && (
        <Chips label={t('Kind of name')} hideLabel options={FLAVOURS} chosen={flavour.value} onPick={roll} />
      )}
    </>
  );
}
