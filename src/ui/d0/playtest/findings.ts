// The designer's measures as questions, for models that were played or simulated.

import type { Model } from '../../../games/d0/models.ts';
import type { Measures } from '../../../games/d0/playtest/measures.ts';
import { sum } from '../../../table/playtest/figures.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { ENOUGH, mean, part, scaled, tooFew } from '../../playtest/figures.ts';
import type { Bar, Finding } from '../../playtest/report.ts';

export const shortName = (model: Model): string =>
  ({
    direct: t('Wait', { context: 'model' }),
    approximate: t('Roll', { context: 'model' }),
    exact: t('Exact'),
    inexact: t('Inexact'),
    blind: t('Blind auction'),
  })[model];

export interface Measured extends Measures {
  label: string;
}

type Key = keyof Measures;

/** Each measure's chart, with a bar for each model. */
export function barsOf(
  models: readonly Measured[],
): Record<'available' | 'empty' | 'dice' | 'taps' | 'repeated', Bar[]> {
  const noted = (n: number): string => (models.length > 1 && n < ENOUGH ? t('too few to tell') : '');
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
          detail: model[n] > 0 ? t('{n} in {frames}', { n: model[n], frames: model.turns }) : '',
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
  effort: (): string =>
    t('For one character. A tap is a roll, a purchase or a point bid in the app; opening the sheet is not counted.'),
  repeated: (): string =>
    t('Out of the bids that followed another by the same character: those that held its best trait again.'),
};

export function findingsOf(models: readonly Measured[]): Finding[] {
  const total = (key: Key): number => sum(models, (model) => model[key]);
  const [bars, turns, followed] = [barsOf(models), total('turns'), total('followed')];
  const doubt = tooFew(turns, t('{n, plural, one {# frame} other {# frames}}', { n: turns }));
  const ifFramed = (answer: Finding['answer']): Finding['answer'] =>
    turns > 0 ? answer : t('No frame has ended after a bid yet.');
  return [
    {
      question: t('Are traits scarce?'),
      answer: ifFramed(
        rich(
          'In an average frame a character could bid <b>{n} of {all}</b> traits, and had nothing to bid in {empty} of {frames, plural, one {# frame} other {# frames}}.',
          {
            n: mean(total('available'), turns),
            all: mean(total('traits'), turns),
            empty: total('empty'),
            frames: turns,
          },
        ),
      ),
      doubt,
      charts: [
        { title: t('Traits available, over all frames'), bars: bars.available },
        { title: t('Frames with nothing to bid'), bars: bars.empty },
      ],
      note: t(
        'Frames are counted for each character, from their first bid of a session. Several ended at once count as one.',
      ),
    },
    {
      question: t('How much work is refresh?'),
      answer: ifFramed(
        total('taps') > 0
          ? rich('A frame took <b>{dice} dice and {taps} taps</b>.', {
              dice: mean(total('dice'), turns),
              taps: mean(total('taps'), turns),
            })
          : rich('A frame took <b>no dice and no taps</b>.'),
      ),
      doubt,
      charts: [
        { title: t('Dice a frame'), bars: bars.dice },
        { title: t('Taps a frame'), bars: bars.taps },
      ],
      note: NOTES.effort(),
    },
    {
      question: t('Is the best trait bid again and again?'),
      answer:
        followed > 0
          ? rich('It was back in the very next bid <b>{n} of {all}</b> times.', { n: total('repeated'), all: followed })
          : t('Nobody has bid twice in a session yet.'),
      doubt: tooFew(followed, t('{n, plural, one {# such bid} other {# such bids}}', { n: followed })),
      charts: [{ bars: bars.repeated }],
      note: NOTES.repeated(),
    },
  ];
}
