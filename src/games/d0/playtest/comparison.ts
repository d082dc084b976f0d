// The five simulated models, side by side.
import { mean, OTHERWISE, part } from '../../../table/playtest/figures.ts';
import type { Bar, Finding } from '../../../table/playtest/report.ts';
import { listed } from '../../../table/words.ts';
import { barsOf, NOTES, SHORT_NAMES } from './findings.ts';
import type { Simulated } from './what-if.ts';

/** The models at one end of a chart, with any that are too near to call, and the figure of the furthest. */
function extreme(bars: readonly Bar[], end: 'max' | 'min'): [names: string, figure: string] {
  const size = Math[end](...bars.map((bar) => bar.size));
  const near = bars.filter((bar) => Math.abs(bar.size - size) < 0.01);
  const names = near.length === bars.length ? 'every model alike' : listed(near.map(({ label }) => label));
  return [names, bars.find((bar) => bar.size === size)?.text ?? ''];
}

function most(lead: string, bars: readonly Bar[], unit: string, none: string): Finding['answer'] {
  if (bars.every(({ size }) => size === 0)) return [none];
  const [names, figure] = extreme(bars, 'max');
  return [`${lead} under `, names, `: ${figure} ${unit}.`];
}

export function compareModels(results: readonly Simulated[]): Finding[] {
  const models = results.map((result) => ({ ...result, label: SHORT_NAMES[result.model] }));
  const bars = barsOf(models);
  const granted = models.map(({ label, granted, wished }) => part(label, granted, wished));
  const available = models.map(({ label, available, traits, turns }) => ({
    ...part(label, available, traits),
    text: `${mean(available, turns)} of ${mean(traits, turns)}`,
  }));
  const [scarcest, figure] = extreme(available, 'min');
  return [
    {
      question: 'Would traits be scarce?',
      answer: ['Scarcest under ', scarcest, `: ${figure} traits to bid in an average frame.`],
      charts: [
        { title: 'Traits available', bars: available },
        { title: 'Wished-for traits that were there', bars: granted },
        { title: 'Frames with nothing to bid', bars: bars.empty.some(({ size }) => size > 0) ? bars.empty : [] },
      ],
      note: bars.empty.some(({ size }) => size > 0) ? '' : 'Under no model was anyone left with nothing to bid.',
    },
    {
      question: 'How much work would it be?',
      answer: most('The most tapping is', bars.taps, 'taps a frame', 'None: nothing is rolled or bought.'),
      charts: [
        { title: 'Dice a frame', bars: bars.dice },
        { title: 'Taps a frame', bars: bars.taps },
      ],
      note: NOTES.effort,
    },
    {
      question: 'Would the best trait be bid again and again?',
      answer: most('Most often', bars.repeated, 'bids', 'Never twice running, under any model.'),
      charts: [{ bars: bars.repeated }],
      note: `${NOTES.repeated} ${OTHERWISE}`,
    },
  ];
}
