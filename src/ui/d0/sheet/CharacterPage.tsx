import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spentTraits, traitOf } from '../../../games/d0/sheet.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Portrait } from '../../faces/Portrait.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Empty } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { useFirst } from '../../kit/use-first.tsx';
import { Reserves, summaryOf } from '../CastRows.tsx';
import { characterName } from '../names.ts';
import { RefreshSheet } from '../refresh/RefreshSheet.tsx';
import { GmPage } from '../stage/GmPage.tsx';
import { picked, useD0 } from '../use-d0.ts';
import { SameCharacter } from './CastPage.tsx';
import { CharacterMenu } from './CharacterMenu.tsx';
import { Columns } from './Columns.tsx';
import { Differences } from './Differences.tsx';
import { Marks } from './Marks.tsx';
import { ShowSheet } from './ShowSheet.tsx';
import { TraitEditor } from './TraitEditor.tsx';
import './sheet.css';

export function MePage({ args: [side] }: { args: string[] }): VNode {
  const { state, seat, isStoryteller, open } = useD0();
  if (isStoryteller || side === 'gm') return <GmPage back={side === 'gm'} />;
  const mine = Object.values(state.characters).filter((character) => !character.retired && character.seat === seat);
  const character = mine.find(({ id }) => id === picked.value) ?? mine[0];
  if (character) return <CharacterScreen key={character.id} character={character} others={mine} />;
  return (
    <Screen title={t('Me')}>
      <Empty icon="person" title={t('You have no character yet')}>
        <p>{t('If the ST has written yours, take it under Cast.')}</p>
        <Button look="primary" onClick={() => open('pick')}>
          {t('Pick a character')}
        </Button>
        <Button onClick={() => open('write')}>{t('Write a character')}</Button>
        <Button onClick={() => open('arrive')}>{t('Bring your own character')}</Button>
      </Empty>
    </Screen>
  );
}

export function CharacterPage({ args: [id = ''] }: { args: string[] }): VNode {
  const { state } = useD0();
  const character = Object.values(state.characters).find((each) => each.id === id || each.id === state.merged[id]);
  if (character) return <CharacterScreen key={character.id} character={character} />;
  return (
    <Screen title={t('Character')} back>
      <Empty title={t('This character is not here')}>
        <p>{t('It was undone, or it has not reached this phone yet.')}</p>
      </Empty>
    </Screen>
  );
}

/** `others` is given on the Me tab: all of this seat's characters. */
function CharacterScreen({ character, others }: { character: Character; others?: Character[] }): VNode {
  const { state, seat, open } = useD0();
  const by = character.seat === null ? 'st' : character.seat === seat ? 'you' : 'other';
  const player = character.seat === null ? '' : seatName(state, character.seat);
  const [shown, show] = useState<'menu' | 'refresh' | 'large' | null>(null);
  const [editing, edit] = useState<{ trait?: Id } | null>(null);
  const [mine, more] = useFirst('mine', others ?? [], 12);
  const dock = (
    <div class="pair">
      <Button icon="plus" onClick={() => edit({})}>
        {t('Trait')}
      </Button>
      <Button onClick={() => open(`write/${character.id}`)}>{t('Paste a list')}</Button>
      <Button
        look={spentTraits(character).length > 0 && state.model !== 'direct' ? 'primary' : undefined}
        onClick={() => show('refresh')}
      >
        {t('Refresh')}
      </Button>
    </div>
  );
  return (
    <Screen
      title={characterName(character)}
      subtitle={
        character.retired
          ? t('Retired · was played by {by, select, st {the ST} you {you} other {{player}}}', { by, player })
          : t('Played by {by, select, st {the ST} you {you} other {{player}}}', { by, player })
      }
      back={!others}
      dock={dock}
      actions={<Button look="quiet" small icon="more" label={t('More')} onClick={() => show('menu')} />}
    >
      <SameCharacter />
      {others && others.length > 1 && (
        <Chips
          label={t('My characters')}
          hideLabel
          options={mine.map((other) => [other.id, characterName(other)])}
          face={(id) => <Face of={id} size="small" />}
          chosen={character.id}
          onPick={(id) => (picked.value = id)}
        >
          {more}
        </Chips>
      )}
      <Portrait of={character.id}>
        <p class="soft">{summaryOf(state, character)}</p>
        <Reserves character={character} />
      </Portrait>
      <Differences character={character} />
      {character.marks.length > 0 && <Marks character={character} />}
      <Columns character={character} onEdit={(trait) => edit({ trait })} />
      <div class="pair">
        <Button onClick={() => show('large')}>{t('Show it large')}</Button>
        <Button onClick={() => open(`card/${character.id}`)}>{t('Card to take home')}</Button>
        {others && <Button onClick={() => open('arrive')}>{t('Bring your own character')}</Button>}
      </div>
      {editing && (
        <TraitEditor character={character} trait={traitOf(character, editing.trait ?? '')} onClose={() => edit(null)} />
      )}
      {shown === 'refresh' && <RefreshSheet character={character} onClose={() => show(null)} />}
      {shown === 'large' && <ShowSheet character={character} onClose={() => show(null)} />}
      {shown === 'menu' && <CharacterMenu character={character} onClose={() => show(null)} />}
    </Screen>
  );
}
