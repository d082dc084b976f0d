import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Welcome } from '../guide/Welcome.tsx';

export const WelcomePage = (): VNode => (
  <Welcome
    lines={[
      t('You make up a story together.'),
      t('When wants collide, your traits give you dice.'),
      t('Losing earns a future: the List brings you back.'),
    ]}
  />
);
