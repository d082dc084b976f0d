import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Welcome, type WelcomeCard } from '../guide/Welcome.tsx';

const cards = (): WelcomeCard[] => [
  {
    emblem: 'open-book',
    colour: 'teal',
    title: t('You make up a story together'),
    text: t(
      'You play one character, written as a list of traits: whatever they are good at. The storyteller (ST) plays the world. Most of it is talk.',
    ),
  },
  {
    emblem: 'scales',
    colour: 'plum',
    title: t('A conflict is an auction'),
    text: t(
      'No dice decide it. Say what you do, and tap the traits that apply. Each makes your bid bigger, and the highest bid wins.',
    ),
  },
  {
    emblem: 'candle-light',
    colour: 'rust',
    title: t('What you bid is spent'),
    text: t(
      'Win or lose, those traits are gone for a while, and some are slow to come back. So ask yourself how much this one matters.',
    ),
  },
];

export const WelcomePage = (): VNode => <Welcome cards={cards()} />;
