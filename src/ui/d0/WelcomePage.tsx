import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Welcome } from '../guide/Welcome.tsx';

export const WelcomePage = (): VNode => (
  <Welcome
    lines={[
      t('You make up a story together. The storyteller (ST) plays the world.'),
      t('When wants collide, bid your traits. They multiply, and the highest bid wins.'),
      t('Win or lose, what you bid is spent for a while.'),
    ]}
  />
);
