import type { VNode } from 'preact';
import { twinCharacters } from '../../../games/d0/characters.ts';
import type { Character } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Empty, Panel } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { SameOne } from '../../people/SameOne.tsx';
import { CastRows } from '../CastRows.tsx';
import { useD0 } from '../use-d0.ts';

export function SameCharacter(): VNode | null {
  const { state } = useD0();
  const twins = twinCharacters(state);
  if (!twins) return null;
  const text = t(
    'Two characters are called {name}. As one, they have each trait once, and the sheet asks about any that differ.',
    { name: nameOf(state, twins.earlier) },
  );
  return <SameOne twins={twins} thing="character" text={text} />;
}

export function CastPage(): VNode {
  const { state, open } = useD0();
  const characters = Object.values(state.characters);
  const groups: [string, Character[]][] = [
    [t('Players’ characters'), characters.filter(({ retired, seat }) => !retired && seat !== null)],
    [t('The ST’s'), characters.filter(({ retired, seat }) => !retired && seat === null)],
    [t('Retired'), characters.filter(({ retired }) => retired)],
  ];
  const dock = (
    <div class="pair">
      <Button icon="plus" onClick={() => open('write')}>
        {t('Character')}
      </Button>
      <Button look="primary" icon="plus" onClick={() => open('write/opponent')}>
        {t('Opponent')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Cast')} dock={dock}>
      <SameCharacter />
      {characters.length === 0 && (
        <Empty icon="people" title={t('No characters yet')}>
          <Button onClick={() => open('pick')}>{t('Pick from the draw')}</Button>
        </Empty>
      )}
      {groups.map(
        ([title, group], at) =>
          group.length > 0 && (
            <Panel key={at} title={title}>
              <CastRows characters={group} />
            </Panel>
          ),
      )}
    </Screen>
  );
}
