// The five simulated models, side by side.

import type { Simulated } from '../../../games/d0/playtest/what-if.ts';
import { rich } from '../../../words/rich.ts';
import { listed, t } from '../../../words/t.ts';
import { mean, otherwise, outOf, part } from '../../playtest/figures.ts';
import type { Bar, Finding } from '../../playtest/report.ts';
import { barsOf, NOTES, shortName } from './findings.ts';

/** The models at one end of a chart, with any that are too near to call, and the figure of the furthest. */
function extreme(bars: readonly Bar[], end: 'max' | 'min'): { models: string; figure: string } {
  const size = Math[end](...bars.map((bar) => bar.size));
  const near = bars.filter((bar) => Math.abs(bar.size - size) < 0.01);
  const models = near.length === bars.length ? t('every model alike') : listed(near.map(({ label }) => label));
  return { models, figure: bars.find((bar) => bar.size === size)?.text ?? '' };
}

const hasAny = (bars: readonly Bar[]): boolean => bars.some(({ size }) => size > 0);

export function compareModels(results: readonly Simulated[]): Finding[] {
  const models = results.map((result) => ({ ...result, label: shortName(result.model) }));
  const bars = barsOf(models);
  const granted = models.map(({ label, granted, wished }) => part(label, granted, wished));
  const available = models.map(({ label, available, traits, turns }) => ({
    ...part(label, available, traits),
    text: outOf(mean(available, turns), mean(traits, turns)),
  }));
  const [scarcest, busiest, most] = [
    extreme(available, 'min'),
    extreme(bars.taps, 'max'),
    extreme(bars.repeated, 'max'),
  ];
  return [
    {
      question: t('Would traits be scarce?'),
      answer: rich('Scarcest under <b>{models}</b>: {figure} traits to bid in an average frame.', {
        models: scarcest.models,
        figure: scarcest.figure,
      }),
      charts: [
        { title: t('Traits available'), bars: available },
        { title: t('Wished-for traits that were there'), bars: granted },
        { title: t('Frames with nothing to bid'), bars: hasAny(bars.empty) ? bars.empty : [] },
      ],
      note: hasAny(bars.empty) ? '' : t('Under no model was anyone left with nothing to bid.'),
    },
    {
      question: t('How much work would it be?'),
      answer: hasAny(bars.taps)
        ? rich('The most tapping is under <b>{models}</b>: {figure} taps a frame.', {
            models: busiest.models,
            figure: busiest.figure,
          })
        : t('None: nothing is rolled or bought.'),
      charts: [
        { title: t('Dice a frame'), bars: bars.dice },
        { title: t('Taps a frame'), bars: bars.taps },
      ],
      note: NOTES.effort(),
    },
    {
      question: t('Would the best trait be bid again and again?'),
      answer: hasAny(bars.repeated)
        ? rich('Most often under <b>{models}</b>: {figure} bids.', { models: most.models, figure: most.figure })
        : t('Never twice running, under any model.'),
      charts: [{ bars: bars.repeated }],
      note: `${NOTES.repeated()} ${otherwise()}`,
    },
  ];
}
