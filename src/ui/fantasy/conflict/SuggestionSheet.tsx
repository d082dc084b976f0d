import type { VNode } from 'preact';
import { suggest } from '../../../games/fantasy/conflict/dividing.ts';
import type { Suggestion } from '../../../games/fantasy/conflict/state.ts';
import type { TraitText } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName, typedTraitName } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, Toggle } from '../../kit/choices.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { NEW_TRAIT, TraitFields } from '../sheet/TraitFields.tsx';
import { useFantasy } from '../use-fantasy.ts';
import type { Pair } from './Answers.tsx';
import { SpendKeys } from './SpendKeys.tsx';

interface Props extends Pair {
  held: Suggestion | undefined;
  onClose(): void;
}

interface Typed {
  words: string;
  change: (TraitText & { trait: Id | null }) | null;
}

export function SuggestionSheet({ held, onClose, ...pair }: Props): VNode {
  const { by, target } = pair;
  const conflict = pair.conflict.id;
  const { state, act } = useFantasy();
  const [typed, setTyped, done] = useDraft<Typed>(
    `suggestion ${conflict} ${by} ${target}`,
    held ?? { words: '', change: null },
  );
  const { words, change } = typed;
  const owner = state.characters[target];
  const traits = traitsOf(owner);
  const changed = traits.find(({ id }) => id === change?.trait);

  const pick = (choice: string): void => {
    const trait = traits.find(({ id }) => id === choice);
    const fresh = choice === 'new' ? { ...NEW_TRAIT, trait: null } : null;
    setTyped({
      words,
      change: trait ? { ...trait.value, name: traitName(owner, trait.value.name), trait: trait.id } : fresh,
    });
  };
  const save = async (): Promise<void> => {
    if (
      !(await act(
        suggest(conflict, by, target, words, change && { ...change, name: typedTraitName(owner, change.name) }),
      ))
    )
      return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('Suggestion for {name}', { name: nameOf(state, target) })} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label={t('What happens')}
          placeholder={t('Or just say it aloud')}
          value={words}
          onInput={(words) => setTyped({ words, change })}
        />
        <Chips
          label={t('If they accept, change')}
          options={[
            ['none', t('No trait')],
            ['new', t('A new trait')],
            ...traits.map(({ id, value }) => [id, `${traitName(owner, value.name)} ${value.value}`] as const),
          ]}
          chosen={change ? (changed?.id ?? 'new') : 'none'}
          onPick={pick}
        />
        {change && !change.removed && (
          <TraitFields trait={change} onChange={(text) => setTyped({ words, change: { ...change, ...text } })} />
        )}
        {change && changed && (
          <Toggle
            label={t('Remove it')}
            checked={change.removed}
            onChange={(removed) => setTyped({ words, change: { ...change, ...changed.value, removed } })}
          />
        )}
        <p class="soft">{t('Successes behind it, which are the harm if it is refused')}</p>
        <SpendKeys {...pair} />
        <Button look="primary" submit>
          {t('Suggest it')}
        </Button>
      </Form>
    </BottomSheet>
  );
}
