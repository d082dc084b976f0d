import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MODELS } from '../../../games/d0/models.ts';
import { readPlay } from '../../../games/d0/playtest/played.ts';
import {
  FRAMES,
  RUNS,
  type Simulated,
  type Supposed,
  sheetsToTry,
  simulate,
} from '../../../games/d0/playtest/what-if.ts';
import type { D0State } from '../../../games/d0/state.ts';
import { language, listed, t } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Empty, Panel } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { Findings } from '../../playtest/Findings.tsx';
import { Setting } from '../../playtest/Setting.tsx';
import { useReading, useWork } from '../../playtest/use-work.ts';
import { characterName } from '../names.ts';
import { compareModels } from './comparison.ts';
import { type Tuned, Tuning } from './Tuning.tsx';

const USUAL_APPETITE = 3;

function* allModels(supposed: Supposed): Generator<void, Simulated[]> {
  const results: Simulated[] = [];
  for (const model of MODELS) results.push(yield* simulate(model, supposed));
  return results;
}

export function WhatIf(): VNode {
  const { state, open } = useTable<D0State>();
  const wishes = useReading(readPlay)?.wishes;
  const [tried, setTried] = useState<Tuned | null>(null);
  const [appetite, setAppetite] = useState(USUAL_APPETITE);
  const [isTuning, setTuning] = useState(false);
  const tuned = tried ?? { model: state.model, columns: state.columns, pointsPerFrame: state.pointsPerFrame };
  const { columns, pointsPerFrame } = tuned;
  const sheets = useMemo(() => (wishes ? sheetsToTry(state, wishes) : []), [wishes]);
  const supposed = useMemo(
    () => wishes && { columns, pointsPerFrame, sheets, wishes, appetite },
    [sheets, JSON.stringify(columns), pointsPerFrame, appetite],
  );
  // While one model is being tuned, the rest can wait.
  const [results, isBehind] = useWork(() => (supposed && !isTuning ? allModels(supposed) : null), [supposed, isTuning]);
  const findings = useMemo(() => (results ? compareModels(results) : []), [results, language.value]);

  if (wishes && sheets.length === 0) {
    return (
      <Screen title={t('What if?')} back>
        <Empty icon="person" title={t('It needs a sheet')}>
          <p>{t('Write one character, and see how all five refresh models would treat them before you play.')}</p>
          <Button look="primary" onClick={() => open('cast')}>
            {t('Go to the cast')}
          </Button>
        </Empty>
      </Screen>
    );
  }
  const hasBid = (id: string): boolean => wishes?.[id]?.some((frame) => frame.length > 0) ?? false;
  const namesOf = (bid: boolean): string =>
    listed(sheets.flatMap((sheet) => (hasBid(sheet.id) === bid ? characterName(sheet) : [])));
  const dock = supposed && (
    <Button look="primary" icon="options" onClick={() => setTuning(true)}>
      {t('Tune a model, or choose it')}
    </Button>
  );
  return (
    <Screen
      title={t('What if?')}
      subtitle={wishes && t('{n, plural, one {# sheet} other {# sheets}}', { n: sheets.length })}
      back
      dock={dock}
    >
      <p role="status" class="soft">
        {isBehind
          ? t('Running all five models…')
          : tried
            ? t('Your sheets under all five models, with the numbers that you are trying.')
            : t('Your sheets under all five models, with the table’s numbers.')}
      </p>
      <Findings findings={findings} />
      {wishes && (
        <Panel title={t('What it assumes')}>
          {namesOf(true) && (
            <p>
              {t(
                'For {names}, each frame’s wish is what they bid in one of their real frames, picked at random. They could only bid what was available then.',
                { names: namesOf(true) },
              )}
            </p>
          )}
          {namesOf(false) && (
            <>
              <p>
                {t(
                  'With no bids from {names} yet, each frame’s wish is a few traits at random, and more often the valuable ones.',
                  { names: namesOf(false) },
                )}
              </p>
              <Setting
                title={t('Traits wished for in a frame')}
                label={t('traits wished for')}
                value={appetite}
                min={1}
                max={20}
                onChange={setAppetite}
              />
            </>
          )}
          <p>
            {t(
              'Each model gets the same {runs} runs of {frames} frames. Everyone starts a run rested and with no points, and bids whatever of the wish is there.',
              { runs: RUNS, frames: FRAMES },
            )}
          </p>
          <p>
            {t(
              'Points go on the most valuable spent trait that they can pay for, until they can pay for none. Under Inexact they buy a random trait of its column, unless choosing costs no more. Under Blind auction they bid half the cost die.',
            )}
          </p>
        </Panel>
      )}
      {isTuning && supposed && (
        <Tuning tuned={tuned} supposed={supposed} onChange={setTried} onClose={() => setTuning(false)} />
      )}
    </Screen>
  );
}
