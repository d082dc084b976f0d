import type { ComponentChildren, VNode } from 'preact';
import { fieldText, pickValue, type TypedTrait, typeTrait } from '../../../games/fantasy/typed-trait.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { NumberKeys, Toggle } from '../../kit/choices.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { NameField } from '../../names/NameField.tsx';
import { NEW_TRAIT } from './TraitFields.tsx';

export interface SheetFields {
  /** Null when it is to be named later. */
  name: string | null;
  aim: string;
  traits: { name: string; value: number }[];
}

interface Props {
  /** Tells this form's draft from others. */
  draft: string;
  initial?: Partial<SheetFields>;
  /** A GM's character has no limits, so gets no hints about them. */
  isGms?: boolean;
  submit?: string;
  /** The form keeps what was typed if this gives nothing. */
  onSubmit(sheet: SheetFields): Promise<unknown>;
  /** Above the button. */
  children?: ComponentChildren;
}

const STARTING_TRAITS = 3;
const examples = (): string[] => [t('An archetype or profession: street kid'), t('naive'), t('The stone guides me.')];

/** Hints, and never refuses: the table decides. */
function hintFor(traits: SheetFields['traits'], isSuggested: boolean): string {
  if (traits.length > STARTING_TRAITS) return t('A new character usually has up to three traits. More come in play.');
  if (traits.filter(({ value }) => value >= 6).length > 1) return t('A 6 is too strong to use often. One is plenty.');
  return isSuggested ? t('Numbers are dice.') : t('Numbers are dice: 1–2 is minor, 3–4 significant, 5 powerful.');
}

/** A new character. It needs no table. */
export function SheetForm({
  draft,
  initial = {},
  isGms,
  submit = t('Make the character'),
  onSubmit,
  children,
}: Props): VNode {
  const given: TypedTrait[] = initial.traits ?? [];
  /** One that is filled in already explains itself, and its aim can wait for the story. */
  const isSuggested = given.length > 1 && initial.aim === undefined;
  const [form, setForm, done] = useDraft(`sheet ${draft}`, {
    name: initial.name ?? '',
    isNameless: initial.name === null,
    strives: initial.aim ?? '',
    traits: [...given, ...Array<TypedTrait>(Math.max(0, STARTING_TRAITS - given.length)).fill(NEW_TRAIT)],
  });
  const traits = form.traits.filter(({ name }) => name.trim() !== '').map(({ name, value }) => ({ name, value }));
  const setTrait = (at: number, trait: TypedTrait): void => setForm({ ...form, traits: form.traits.with(at, trait) });
  const save = async (): Promise<void> => {
    const name = form.isNameless && form.name.trim() === '' ? null : form.name;
    if (await onSubmit({ name, aim: form.strives, traits })) done();
  };

  return (
    <Form onSubmit={save}>
      <NameField label={t('Character’s name')} value={form.name} onInput={(name) => setForm({ ...form, name })} />
      {form.name === '' && (
        <Toggle
          label={t('No name yet')}
          checked={form.isNameless}
          onChange={(isNameless) => setForm({ ...form, isNameless })}
        />
      )}
      {form.traits.map((trait, at) => (
        <div key={at} class="stack new-trait">
          <Field
            label={t('Trait {number}', { number: at + 1 })}
            hideLabel={isSuggested}
            placeholder={examples()[at]}
            value={fieldText(trait)}
            onInput={(text) => setTrait(at, typeTrait(trait, text))}
          />
          {trait.name !== '' && (
            <NumberKeys
              label={t('Value of trait {number}', { number: at + 1 })}
              to={isGms ? 12 : 6}
              chosen={trait.value}
              onPick={(value) => setTrait(at, pickValue(trait, value))}
            />
          )}
        </div>
      ))}
      <div class="line">
        <p class="soft grow">{!isGms && hintFor(traits, isSuggested)}</p>
        <Button
          small
          look="quiet"
          icon="plus"
          onClick={() => setForm({ ...form, traits: [...form.traits, NEW_TRAIT] })}
        >
          {t('Trait')}
        </Button>
      </div>
      {!isSuggested && (
        <Field
          label={t('Strives for (optional)')}
          value={form.strives}
          onInput={(strives) => setForm({ ...form, strives })}
        />
      )}
      {children}
      <Button look="primary" submit>
        {submit}
      </Button>
    </Form>
  );
}
