import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_DICE, MOST_RETURNING, setBonus, setListRules } from '../../../games/fantasy/house.ts';
import { type Returning, SHARES } from '../../../games/fantasy/rules/places.ts';
import { t } from '../../../words/t.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, NumberKeys } from '../../kit/choices.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { Setting } from '../../playtest/Setting.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { shareWords } from '../words/house.ts';

export function Bonuses(): VNode {
  const { state, act } = useFantasy();
  const [adding, setAdding] = useState(false);
  return (
    <Panel title={t('Bonus claims')}>
      <p class="soft">
        {t('Each character can claim each once in a conflict. Harm does not bar it, and it is never doubled.')}
      </p>
      {state.bonuses.map(({ name, dice }) => (
        <div class="line" key={name}>
          <div class="grow">
            <Setting
              title={name}
              label={t('dice for {name}', { name })}
              value={dice}
              min={1}
              max={MOST_DICE}
              onChange={(next) => act(setBonus(name, next))}
            />
          </div>
          <Button
            small
            look="quiet"
            icon="close"
            label={t('Remove {name}', { name })}
            onClick={() => act(setBonus(name, 0), t('The bonus is removed.'))}
          />
        </div>
      ))}
      <Button icon="plus" onClick={() => setAdding(true)}>
        {t('Add a bonus claim')}
      </Button>
      {adding && <NewBonus onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function NewBonus({ onClose }: { onClose(): void }): VNode {
  const { table, act } = useFantasy();
  const [bonus, setDraft, done] = useDraft(`bonus ${table.id}`, { name: '', dice: 1 });
  const add = async (): Promise<void> => {
    if (!(await act(setBonus(bonus.name, bonus.dice)))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('A bonus claim')} onClose={onClose}>
      <Form onSubmit={add}>
        <Field
          label={t('What earns it')}
          placeholder={t('good description')}
          value={bonus.name}
          onInput={(name) => setDraft({ ...bonus, name })}
          focus
        />
        <p class="soft">{t('How many dice?')}</p>
        <NumberKeys label={t('Dice')} to={6} chosen={bonus.dice} onPick={(dice) => setDraft({ ...bonus, dice })} />
        <Button look="primary" submit>
          {t('Add it')}
        </Button>
      </Form>
    </BottomSheet>
  );
}

const places = () =>
  [
    ['top', t('The top entry'), t('dice for the top entry')],
    ['middle', t('A middle entry'), t('dice for a middle entry')],
    ['bottom', t('The bottom entry'), t('dice for the bottom entry')],
  ] as const;

const SOME_RETURN = 2;

export function ListSettings(): VNode {
  const { state, act } = useFantasy();
  const { returning } = state.listRules;
  const fixed = typeof returning === 'number' ? returning : SOME_RETURN;
  return (
    <>
      <Panel title={t('Dice from the List')}>
        {places().map(([place, title, label]) => (
          <Setting
            key={place}
            title={title}
            label={label}
            value={state.listRules[place]}
            min={1}
            max={MOST_DICE}
            onChange={(dice) => act(setListRules({ [place]: dice }))}
          />
        ))}
        <p class="soft">{t('As written, they give 3, 2 and 1.')}</p>
      </Panel>
      <Panel title={t('How many return')}>
        <Chips<Returning>
          label={t('Of those present, the GM included')}
          options={[
            ...SHARES.map((share) => [share, shareWords(share)] as const),
            [fixed, t('a fixed number')] as const,
          ]}
          chosen={returning}
          onPick={(next) => act(setListRules({ returning: next }))}
        />
        {returning === fixed && (
          <Setting
            title={t('Characters each session')}
            label={t('characters each session')}
            value={fixed}
            max={MOST_RETURNING}
            onChange={(next) => act(setListRules({ returning: next }))}
          />
        )}
        <p class="soft">{t('As written, it is half, rounded down.')}</p>
      </Panel>
    </>
  );
}
