import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import { dotted, t, translate } from '../../../words/t.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { Portrait } from '../../faces/Portrait.tsx';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { HarmCard } from './HarmCard.tsx';
import { ListStanding } from './ListStanding.tsx';
import { PartSheet } from './PartSheet.tsx';
import { Rivals } from './Rivals.tsx';
import { ShowSheet } from './ShowSheet.tsx';
import { Traits } from './Traits.tsx';
import './sheet.css';

const CharacterMenu = lazy(async () => (await import('./CharacterMenu.tsx')).CharacterMenu);

interface Props {
  sheet: Character;
  back?: boolean;
  children?: ComponentChildren;
}

/** A character's sheet. Tapping anything on it edits that. */
export function SheetScreen({ sheet, back, children }: Props): VNode {
  const { state, seat, session, open: show } = useFantasy();
  const [open, setOpen] = useState<'menu' | 'aim' | 'large' | null>(null);
  const { id, aim, named, retired } = sheet;
  const name = nameOf(state, id);
  const subtitle = dotted(
    sheet.left
      ? t('Free to adopt')
      : sheet.seat === seat
        ? t('Played by you')
        : t('Played by {player}', { player: playerOf(state, id) }),
    translate(openingOf(state, session?.id).roles.find(({ character }) => character === id)?.part ?? ''),
    !named && t('nameless'),
    retired && t('retired'),
  );
  const more = (
    <Button small look="quiet" icon="more" label={t('More for {name}', { name })} onClick={() => setOpen('menu')} />
  );
  return (
    <Screen title={name} subtitle={subtitle} back={back} actions={more}>
      <Rivals sheet={sheet} />
      <section class="stack" aria-label={name}>
        <Portrait of={id}>
          <button
            type="button"
            class={aim.value ? 'strives voice' : 'strives voice unwritten'}
            onClick={() => setOpen('aim')}
          >
            {aim.value && <span class="spoken">{t('Strives for')} </span>}
            <bdi>{aim.value || t('What do they strive for?')}</bdi>
          </button>
        </Portrait>
        <Traits sheet={sheet} />
        {session && <HarmCard sheet={sheet} session={session.id} />}
        <ListStanding character={id} />
        <div class="pair">
          <Button onClick={() => setOpen('large')}>{t('Show it large')}</Button>
          {named && <Button onClick={() => show(`card/${id}`)}>{t('Card to take home')}</Button>}
        </div>
      </section>
      {children}
      {open === 'menu' && <CharacterMenu sheet={sheet} onClose={() => setOpen(null)} />}
      {open === 'large' && <ShowSheet of={id} onClose={() => setOpen(null)} />}
      {open === 'aim' && <PartSheet sheet={sheet} part="aim" onClose={() => setOpen(null)} />}
    </Screen>
  );
}
