import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../games/d0/fields.ts';
import { MODELS, usesPoints } from '../../../games/d0/models.ts';
import { chooseModel, setIncome } from '../../../games/d0/options.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Stepper } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { WrittenRules } from '../../playtest/WrittenRules.tsx';
import { columnName } from '../names.ts';
import { modelName, termsText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { ColumnEditor } from './ColumnEditor.tsx';
import { modelNotes } from './model-notes.ts';

export function OptionsPage(): VNode {
  const { state, act, open } = useD0();
  const [editing, edit] = useState<{ id?: string } | null>(null);
  return (
    <Screen title={t('Options and house rules')} back>
      <WrittenRules example={t('Nobody bids more than three traits at once.')} />
      <Panel title={t('Refresh model')}>
        <p class="soft">
          {t('Switch whenever you like. Spent traits, their timers, points and owed rolls are all kept.')}
        </p>
        <fieldset class="stack" aria-label={t('Refresh model')}>
          {MODELS.map((model) => (
            <label key={model} class="toggle">
              <input
                type="radio"
                name="model"
                checked={state.model === model}
                onChange={() => act(chooseModel(model))}
              />
              <span class="grow">
                <b>{modelName(model)}</b>
                <div>{modelNotes(model).how}</div>
                <div class="soft">
                  {modelNotes(model).good} {modelNotes(model).bad}
                </div>
              </span>
            </label>
          ))}
        </fieldset>
        <Button icon="die" onClick={() => open('what-if')}>
          {t('Try all five on your sheets')}
        </Button>
      </Panel>
      <Panel title={t('Columns')}>
        <Rows>
          {state.columns.map((column) => (
            <Row
              key={column.id}
              title={columnName(column)}
              detail={`${t('rate {rate}', { rate: column.rate })} · ${termsText(state, column)}`}
              onClick={() => edit({ id: column.id })}
            />
          ))}
        </Rows>
        <Button look="quiet" icon="plus" onClick={() => edit({})}>
          {t('Add a column')}
        </Button>
      </Panel>
      <Panel>
        <div class="line">
          <p class="grow">
            {t('Points a frame')}{' '}
            {!usesPoints(state.model) && <span class="soft">{t('under the buyback models')}</span>}
          </p>
          <Stepper
            label={t('points a frame')}
            value={state.pointsPerFrame}
            max={LIMITS.rate}
            onChange={(points) => act(setIncome(points))}
          />
        </div>
      </Panel>
      {editing && (
        <ColumnEditor column={state.columns.find(({ id }) => id === editing.id)} onClose={() => edit(null)} />
      )}
    </Screen>
  );
}
