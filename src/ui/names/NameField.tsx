import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Flavour } from '../../oracle/names.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { chosenFlavours, flavourFor, useGenre } from './flavour.ts';
import { useNameDie } from './use-name-die.ts';

const flavours = (): [Flavour, string][] =>
  Object.entries({
    Village: t('Village', { context: 'kind of name' }),
    Court: t('Court', { context: 'kind of name' }),
    North: t('North', { context: 'kind of name' }),
    Caravan: t('Caravan', { context: 'kind of name' }),
    Strange: t('Strange', { context: 'kind of name' }),
    Modern: t('Modern', { context: 'kind of name' }),
    Finnish: t('Finnish', { context: 'kind of name' }),
    Stars: t('Stars', { context: 'kind of name' }),
    Street: t('Street', { context: 'kind of name' }),
  } satisfies Record<Flavour, string>) as [Flavour, string][];

interface Props extends ComponentProps<typeof Field> {
  /** For a field that holds more than the name. */
  onName?(name: string): void;
}

/** A field for a character's name, with the name die. The flavours show once it has been rolled. */
export function NameField({ onName, ...field }: Props): VNode {
  const die = useNameDie();
  const genre = useGenre();
  const [hasRolled, setRolled] = useState(false);
  const roll = (): void => {
    setRolled(true);
    (onName ?? field.onInput)(die());
  };
  const pick = (next: Flavour): void => {
    chosenFlavours[genre].value = next;
    roll();
  };
  return (
    <>
      <Field {...field}>
        <Button icon="die" look="brass" label={t('Roll a name')} repeats onClick={roll} />
      </Field>
      {hasRolled && (
        <Chips label={t('Kind of name')} hideLabel options={flavours()} chosen={flavourFor(genre)} onPick={pick} />
      )}
    </>
  );
}
