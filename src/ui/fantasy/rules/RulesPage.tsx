import type { VNode } from 'preact';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { RulesScreen } from '../../rules/RulesScreen.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { houseLines } from '../words/house.ts';
import { topics } from './topics.ts';

export function RulesPage({ args: [topic] }: { args: string[] }): VNode {
  const { state } = useFantasy();
  return (
    <RulesScreen
      intro={t('Persistent Fantasy is played in short episodes by whoever turns up.')}
      topics={topics()}
      topic={topic}
      house={houseLines(state)}
    >
      {rich(
        'Tommi Brander designed Persistent Fantasy and published it free in 2008, at thanuir.wordpress.com. Its List and its oracle come from Vincent Baker’s <cite>In a Wicked Age</cite>. The wording here, the rulings and the built-in decks are this app’s own.',
        { cite: (title) => <cite>{title}</cite> },
      )}
    </RulesScreen>
  );
}
