import type { VNode } from 'preact';
import { Welcome, type WelcomeCard } from '../guide/Welcome.tsx';

const CARDS: WelcomeCard[] = [
  {
    emblem: 'open-book',
    colour: 'teal',
    title: 'You make up a story together',
    text: 'You play one character, written as a list of traits: whatever they are good at. The storyteller (ST) plays the world. Most of it is talk.',
  },
  {
    emblem: 'scales',
    colour: 'plum',
    title: 'A conflict is an auction',
    text: 'No dice decide it. Say what you do, and tap the traits that apply. Each makes your bid bigger, and the highest bid wins.',
  },
  {
    emblem: 'candle-light',
    colour: 'rust',
    title: 'What you bid is spent',
    text: 'Win or lose, those traits are gone for a while, and some are slow to come back. So ask yourself how much this one matters.',
  },
];

export const WelcomePage = (): VNode => <Welcome cards={CARDS} />;
