import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import { Empty } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { SheetScreen } from './SheetScreen.tsx';

export function CharacterPage({ args: [named = ''] }: { args: string[] }): VNode {
  const { state } = useFantasy();
  const sheet = Object.values(state.characters).find(({ id }) => id === named || id === state.merged[named]);
  if (sheet) return <SheetScreen key={sheet.id} sheet={sheet} back />;
  return (
    <Screen title={t('Character')} back>
      <Empty title={t('That character has been undone')} />
    </Screen>
  );
}
