import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Welcome, type WelcomeCard } from '../guide/Welcome.tsx';

const cards = (): WelcomeCard[] => [
  {
    emblem: 'open-book',
    colour: 'teal',
    title: t('You make up a story together'),
    text: t(
      'Four cards are drawn, each a scrap of a tale. You pick someone from them to play, and say what they want. The GM plays the world. Most of it is talk.',
    ),
  },
  {
    emblem: 'broadsword',
    colour: 'plum',
    title: t('When wants collide, roll'),
    text: t(
      'Each trait that helps you gives you dice. The winner says what happens next. The loser goes along with it, or refuses and takes harm.',
    ),
  },
  {
    emblem: 'hourglass',
    colour: 'rust',
    title: t('Losing earns a future'),
    text: t(
      'A character who loses goes on the List, and the List says who comes back in later stories. So reach for what you want, even against the odds.',
    ),
  },
];

export const WelcomePage = (): VNode => <Welcome cards={cards()} />;
