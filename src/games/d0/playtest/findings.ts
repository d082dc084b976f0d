// The designer's measures as questions, for models that were played or simulated.
import { ENOUGH, mean, part, scaled, sum, tooFew } from '../../../table/playtest/figures.ts';
import type { Bar, Finding } from '../../../table/playtest/report.ts';
import { count } from '../../../table/words.ts';
import type { Model } from '../models.ts';
import type { Measures } from './measures.ts';

export const SHORT_NAMES: Record<Model, string> = {
  direct: 'Direct',
  approximate: 'Approximate',
  exact: 'Exact',
  inexact: 'Inexact',
  blind: 'Blind auction',
};

export interface Measured extends Measures {
  label: string;
}

type Key = keyof Measures;

export const FEW = 'too few to tell';

/** Each measure's chart, with a bar for each model. */
export function barsOf(
  models: readonly Measured[],
): Record<'available' | 'empty' | 'dice' | 'taps' | 'repeated', Bar[]> {
  const noted = (n: number): string => (models.length > 1 && n < ENOUGH ? FEW : '');
  const shares = (n: Key, of: Key, basis: Key): Bar[] =>
    models
      .filter((model) => model[of] > 0)
      .map((model) => ({ ...part(model.label, model[n], model[of]), detail: noted(model[basis]) }));
  const amounts = (n: Key): Bar[] =>
    scaled(
      models
        .filter(({ turns }) => turns > 0)
        .map((model) => ({
          label: model.label,
          detail: model[n] > 0 ? `${model[n]} in ${model.turns}` : '',
          size: model[n] / model.turns,
          text: mean(model[n], model.turns),
        })),
    );
  return {
    available: shares('available', 'traits', 'turns'),
    empty: shares('empty', 'turns', 'turns'),
    dice: amounts('dice'),
    taps: amounts('taps'),
    repeated: shares('repeated', 'followed', 'followed'),
  };
}

export const NOTES = {
  effort: 'For one character. A tap is a roll, a purchase or a point bid in the app; opening the sheet is not counted.',
  repeated: 'Out of the bids that followed another by the same character: those that held its best trait again.',
};

export function findingsOf(models: readonly Measured[]): Finding[] {
  const total = (key: Key): number => sum(models, (model) => model[key]);
  const [bars, turns, followed] = [barsOf(models), total('turns'), total('followed')];
  const doubt = tooFew(turns, 'frame');
  const ifFramed = (answer: Finding['answer']): Finding['answer'] =>
    turns > 0 ? answer : ['No frame has ended after a bid yet.'];
  return [
    {
      question: 'Are traits scarce?',
      answer: ifFramed([
        'In an average frame a character could bid ',
        `${mean(total('available'), turns)} of ${mean(total('traits'), turns)}`,
        ` traits, and had nothing to bid in ${total('empty')} of ${count(turns, 'frame')}.`,
      ]),
      doubt,
      charts: [
        { title: 'Traits available, over all frames', bars: bars.available },
        { title: 'Frames with nothing to bid', bars: bars.empty },
      ],
      note: 'Frames are counted for each character, from their first bid of a session. Several ended at once count as one.',
    },
    {
      question: 'How much work is refresh?',
      answer: ifFramed([
        'A frame took ',
        total('taps') > 0
          ? `${mean(total('dice'), turns)} dice and ${mean(total('taps'), turns)} taps`
          : 'no dice and no taps',
        '.',
      ]),
      doubt,
      charts: [
        { title: 'Dice a frame', bars: bars.dice },
        { title: 'Taps a frame', bars: bars.taps },
      ],
      note: NOTES.effort,
    },
    {
      question: 'Is the best trait bid again and again?',
      answer:
        followed > 0
          ? ['It was back in the very next bid ', `${total('repeated')} of ${followed}`, ' times.']
          : ['Nobody has bid twice in a session yet.'],
      doubt: tooFew(followed, 'such bid'),
      charts: [{ bars: bars.repeated }],
      note: NOTES.repeated,
    },
  ];
}
