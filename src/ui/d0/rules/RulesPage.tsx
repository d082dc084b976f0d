import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import { RulesScreen } from '../../rules/RulesScreen.tsx';
import { topics } from './topics.ts';

export function RulesPage({ args: [topic] }: { args: string[] }): VNode {
  return (
    <RulesScreen
      intro={t('d0 fits any setting, and settles conflicts by auction, not by dice.')}
      topics={topics()}
      topic={topic}
    >
      {t(
        'd0 comes from its designer’s development blog of 2008, d0-rpg.blogspot.com. The auction, the five refresh models and the gunman and the gymnast are the designer’s. The wording here and the rulings are this app’s own.',
      )}
    </RulesScreen>
  );
}
