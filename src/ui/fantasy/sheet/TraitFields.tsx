import type { VNode } from 'preact';
import { MAX_TRAIT } from '../../../games/fantasy/fields.ts';
import type { TraitText } from '../../../games/fantasy/state.ts';
import { fieldText, pickValue, typeTrait } from '../../../games/fantasy/typed-trait.ts';
import { t } from '../../../words/t.ts';
import { Stepper } from '../../kit/choices.tsx';
import { Field } from '../../kit/Field.tsx';
import './sheet.css';

export const NEW_TRAIT: TraitText = { name: '', value: 3, removed: false };

export function TraitFields({ trait, onChange }: { trait: TraitText; onChange(trait: TraitText): void }): VNode {
  return (
    <div class="line trait-fields">
      <Field
        label={t('Trait')}
        value={fieldText(trait)}
        onInput={(text) => onChange(typeTrait(trait, text))}
        focus={trait.name === ''}
      />
      <Stepper
        label={t('value')}
        min={1}
        max={MAX_TRAIT}
        value={trait.value}
        onChange={(value) => onChange(pickValue(trait, value))}
      />
    </div>
  );
}
