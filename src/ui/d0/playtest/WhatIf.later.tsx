import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MODELS } from '../../../games/d0/models.ts';
import { POLICY } from '../../../games/d0/playtest/buying.ts';
import { compareModels } from '../../../games/d0/playtest/comparison.ts';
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
import { count, listed } from '../../../table/words.ts';
import { t } from '../../../words/t.ts';
import { useTable } from '../../at-table/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Card, Empty } from '../../kit/Card.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { Findings } from '../../playtest/Findings.tsx';
import { Setting } from '../../playtest/Setting.tsx';
import { useReading, useWork } from '../../playtest/use-work.ts';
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
  const findings = useMemo(() => (results ? compareModels(results) : []), [results]);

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
  const namesOf = (bid: boolean): string => listed(sheets.flatMap(({ id, name }) => (hasBid(id) === bid ? name : [])));
  const dock = supposed && (
    <Button look="primary" icon="options" onClick={() => setTuning(true)}>
      {t('Tune a model, or choose it')}
    </Button>
  );
  return (
    <Screen title={t('What if?')} subtitle={wishes && count(sheets.length, 'sheet')} back dock={dock}>
      <p role="status" class="soft">
        {isBehind
          ? t('Running all five models…')
          : `Your sheets under all five models, with ${tried ? 'the numbers that you are trying' : 'the table’s numbers'}.`}
      </p>
      <Findings findings={findings} />
      {wishes && (
        <Card title={t('What it assumes')}>
          {namesOf(true) && (
            <p>
              For {namesOf(true)}, each frame’s wish is what they bid in one of their real frames, picked at random.
              They could only bid what was available then.
            </p>
          )}
          {namesOf(false) && (
            <>
              <p>
                With no bids from {namesOf(false)} yet, each frame’s wish is a few traits at random, and more often the
                valuable ones.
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
              'Each model gets the same {RUNS} runs of {FRAMES} frames. Everyone starts a run rested and with no points, and bids whatever of the wish is there.',
              { RUNS, FRAMES },
            )}
          </p>
          <p>{POLICY}</p>
        </Card>
      )}
      {isTuning && supposed && (
        <Tuning tuned={tuned} supposed={supposed} onChange={setTried} onClose={() => setTuning(false)} />
      )}
    </Screen>
  );
}
