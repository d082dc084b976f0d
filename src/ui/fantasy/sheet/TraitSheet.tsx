import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FantasyState, Trait } from '../../../games/fantasy/state.ts';
import { addTrait, editTrait } from '../../../games/fantasy/traits.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { versionsOf } from '../../../log/versions.ts';
import { t } from '../../../words/t.ts';
import { traitName, typedTraitName } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Form } from '../../kit/Field.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { useFantasy } from '../use-fantasy.ts';
import { NEW_TRAIT, TraitFields } from './TraitFields.tsx';

interface Props {
  character: Id;
  /** None adds one. */
  trait: Trait | undefined;
  onClose(): void;
}

export function TraitSheet({ character, trait, onClose }: Props): VNode {
  const { state, act } = useFantasy();
  const owner = state.characters[character];
  // As it was when the sheet opened: an edit that arrives meanwhile is not one that this replaces.
  const [opened] = useState(() => ({ text: trait?.value ?? NEW_TRAIT, replaces: trait ? versionsOf(trait) : [] }));
  const [text, setText, done] = useDraft(`trait ${character} ${trait?.id} ${opened.replaces[0]}`, {
    ...opened.text,
    name: traitName(owner, opened.text.name),
  });
  const finish = async (action: Action<FantasyState>, said?: string): Promise<void> => {
    if (!(await act(action, said))) return;
    done();
    onClose();
  };
  const save = (): unknown =>
    finish(
      trait
        ? editTrait(character, trait.id, { ...text, name: typedTraitName(owner, text.name) }, opened.replaces)
        : addTrait(character, text.name, text.value),
    );
  const remove = ({ id }: Trait): unknown =>
    finish(
      editTrait(character, id, { ...opened.text, removed: true }, opened.replaces),
      t('Removed “{name}”.', { name: traitName(owner, opened.text.name) }),
    );
  return (
    <BottomSheet title={trait ? t('Change a trait') : t('Add a trait')} onClose={onClose}>
      <Form onSubmit={save}>
        <TraitFields trait={text} onChange={setText} />
        <div class="pair">
          {trait && (
            <Button look="danger" onClick={() => remove(trait)}>
              {t('Remove')}
            </Button>
          )}
          <Button look="primary" submit>
            {t('Save')}
          </Button>
        </div>
      </Form>
    </BottomSheet>
  );
}
