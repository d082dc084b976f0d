import type { VNode } from 'preact';
import { LIMITS } from '../../../games/d0/fields.ts';
import { columnOf } from '../../../games/d0/options.ts';
import type { Attribute, Character, Trait, TraitText } from '../../../games/d0/state.ts';
import { addTrait, editTrait } from '../../../games/d0/traits.ts';
import { traitDoublings } from '../../../games/d0/value.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { attributeWords, traitName, typedTraitName } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { columnName, sheetWords } from '../names.ts';
import { worthText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';

interface Props {
  character: Character;
  /** Undefined for a new one. */
  trait: Trait | undefined;
  onClose(): void;
}

const SAYS = ['how', 'why'] as const;

export function TraitEditor({ character, trait, onClose }: Props): VNode {
  const { state, act } = useD0();
  const blank: TraitText = { name: '', column: state.columns[0]?.id ?? '', attributes: [], removed: false };
  // The draft remembers the version that it began from, so an edit that arrives meanwhile becomes its rival.
  const [draft, setDraft, done] = useDraft(`trait ${trait?.id ?? character.id}`, {
    value: trait?.value ?? blank,
    replaces: trait ? [trait.version] : [],
  });
  const { value } = draft;
  const { attributes } = value;
  const change = (changes: Partial<TraitText>): void => setDraft({ ...draft, value: { ...value, ...changes } });
  const changeAt = (at: number, attribute: Attribute): void => change({ attributes: attributes.with(at, attribute) });
  const save = async (next: TraitText, replaces = draft.replaces, said?: string): Promise<void> => {
    const action = trait ? editTrait(character.id, trait.id, next, replaces) : addTrait(character.id, next);
    if (!(await act(action, said))) return;
    done();
    onClose();
  };

  return (
    <BottomSheet title={trait ? traitName(character, trait.value.name) : t('A new trait')} onClose={onClose}>
      <Form onSubmit={() => save({ ...value, removed: false })}>
        <Field
          label={t('Trait')}
          placeholder={t('Acrobat')}
          value={traitName(character, value.name)}
          onInput={(name) => change({ name: typedTraitName(character, name) })}
          focus={!trait}
        />
        <Chips
          label={t('Column')}
          options={state.columns.map((column) => [column.id, columnName(column)])}
          chosen={columnOf(state, value.column).id}
          onPick={(column) => change({ column })}
        />
        <p class="soft">
          {t(
            'An attribute says how or why the trait works, and nothing else. Each doubles its worth, and each must apply.',
          )}
        </p>
        {attributes.map(({ says, text }, at) => (
          <div key={at} class="line attribute-line">
            <Field
              label={t('Attribute {n}', { n: at + 1 })}
              hideLabel
              placeholder={says === 'why' ? t('since age 5') : t('on the parallel bars')}
              value={attributeWords(text)}
              onInput={(typed) => changeAt(at, { says, text: typed })}
              focus={at >= (trait?.value.attributes.length ?? 0)}
            />
            <Chips
              label={t('Attribute {n} says', { n: at + 1 })}
              hideLabel
              options={SAYS.map((each) => [each, sheetWords()[each]] as const)}
              chosen={says}
              onPick={(next) => changeAt(at, { says: next === says ? null : next, text })}
            />
            <Button
              small
              look="quiet"
              icon="close"
              label={t('Remove attribute {n}', { n: at + 1 })}
              onClick={() => change({ attributes: attributes.toSpliced(at, 1) })}
            />
          </div>
        ))}
        <div class="line">
          <Button
            icon="plus"
            barred={
              attributes.length >= LIMITS.attributes &&
              t('A trait can have up to {n} attributes.', { n: LIMITS.attributes })
            }
            onClick={() => change({ attributes: [...attributes, { says: null, text: '' }] })}
          >
            {t('Attribute')}
          </Button>
          <output class="trait-worth grow">
            {rich('Worth <b>{value}</b>', { value: worthText(traitDoublings(attributes.length)) })}
          </output>
        </div>
        <Button look="primary" submit>
          {t('Save')}
        </Button>
      </Form>
      {trait && !trait.value.removed && (
        <Button
          look="danger"
          onClick={() => save({ ...trait.value, removed: true }, [trait.version], t('The trait is removed.'))}
        >
          {t('Remove from the sheet')}
        </Button>
      )}
    </BottomSheet>
  );
}
