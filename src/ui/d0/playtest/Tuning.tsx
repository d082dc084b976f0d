import type { VNode } from 'preact';
import { LIMITS } from '../../../games/d0/fields.ts';
import { MODELS, type Model, type Numbers, PERCENTILE, usesPoints } from '../../../games/d0/models.ts';
import { chooseModel, numbersOf, setColumn, setIncome } from '../../../games/d0/options.ts';
import { type Supposed, simulate } from '../../../games/d0/playtest/what-if.ts';
import type { Column, D0State } from '../../../games/d0/state.ts';
import { type Action, together } from '../../../log/gate.ts';
import { rich } from '../../../words/rich.ts';
import { t, translate } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { mean } from '../../playtest/figures.ts';
import { Setting } from '../../playtest/Setting.tsx';
import { useWork } from '../../playtest/use-work.ts';
import { shortName } from './findings.ts';
import { numberName } from './rule-words.ts';

export type Tuned = Pick<D0State, 'model' | 'columns' | 'pointsPerFrame'>;

/** The numbers that each model plays by. */
const KNOBS: Record<Model, (keyof Numbers | 'rate')[]> = {
  direct: ['rate'],
  approximate: ['under'],
  exact: ['cost'],
  inexact: ['cost', 'chosen'],
  blind: ['die'],
};

const adopt =
  ({ model, columns, pointsPerFrame }: Tuned): Action<D0State> =>
  (state, ...rest) => {
    const held = state.columns.map((column) => JSON.stringify(column));
    const changed = columns.filter((column) => !held.includes(JSON.stringify(column)));
    return together(
      chooseModel(model),
      ...(pointsPerFrame === state.pointsPerFrame ? [] : [setIncome(pointsPerFrame)]),
      ...changed.map(({ id, ...column }) => setColumn(column, id)),
    )(state, ...rest);
  };

const playsNow = (model: Model): string =>
  t(
    'The table plays {model, select, direct {fixed wait} approximate {roll to return} exact {exact buyback} inexact {inexact buyback} other {blind-auction buyback}}, with these numbers.',
    { model },
  );

interface Props {
  tuned: Tuned;
  supposed: Supposed;
  onChange(tuned: Tuned | null): void;
  onClose(): void;
}

/** Nothing changes at the table until the last button. */
export function Tuning({ tuned, supposed, onChange, onClose }: Props): VNode {
  const { act } = useTable<D0State>();
  const { model, columns, pointsPerFrame } = tuned;
  const [result, isBehind] = useWork(() => simulate(model, supposed), [model, supposed]);
  const turn = (column: Column, knob: keyof Numbers | 'rate', value: number): void => {
    const next =
      knob === 'rate' ? { ...column, rate: value } : { ...column, numbers: { ...column.numbers, [knob]: value } };
    onChange({ ...tuned, columns: columns.map((held) => (held === column ? next : held)) });
  };
  const use = async (): Promise<void> => {
    if (!(await act(adopt(tuned), playsNow(model)))) return;
    onChange(null);
    onClose();
  };
  return (
    <BottomSheet title={t('Tune a model')} onClose={onClose}>
      <Chips
        label={t('Model')}
        hideLabel
        options={MODELS.map((one) => [one, shortName(one)])}
        chosen={model}
        onPick={(next) => onChange({ ...tuned, model: next })}
      />
      {usesPoints(model) && (
        <Setting
          title={t('Points a frame')}
          label={t('points a frame')}
          value={pointsPerFrame}
          max={LIMITS.rate}
          onChange={(points) => onChange({ ...tuned, pointsPerFrame: points })}
        />
      )}
      {KNOBS[model].flatMap((knob) =>
        columns.map((column) => {
          const title = `${translate(column.name)}: ${knob === 'rate' ? t('frames to return') : numberName(knob)}`;
          return (
            <Setting
              key={`${column.id} ${knob}`}
              title={title}
              label={title}
              value={knob === 'rate' ? column.rate : numbersOf(column)[knob]}
              min={knob === 'die' ? 2 : 1}
              max={knob === 'under' ? PERCENTILE + 1 : LIMITS.rate}
              onChange={(value) => turn(column, knob, value)}
            />
          );
        }),
      )}
      <p class="finding centred" role="status">
        {result && !isBehind
          ? rich('<b>{n} of {all}</b> traits to bid, {taps} taps a frame', {
              n: mean(result.available, result.turns),
              all: mean(result.traits, result.turns),
              taps: mean(result.taps, result.turns),
            })
          : t('Running…')}
      </p>
      <Button look="primary" onClick={use}>
        {t('Play with this')}
      </Button>
    </BottomSheet>
  );
}
