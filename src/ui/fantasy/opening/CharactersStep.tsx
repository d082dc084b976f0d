import type { VNode } from 'preact';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { rolesOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { chooserOf, nextWithNoPhone } from '../../../games/fantasy/opening/steps.ts';
import type { Id } from '../../../log/ids.ts';
import { leads } from '../../../table/guide.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { LargeSheet } from '../../character/LargeSheet.tsx';
import { nameOf, seatName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Fold } from '../../kit/Fold.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useWhileHere } from '../../kit/remembered.ts';
import { useFantasy } from '../use-fantasy.ts';
import { CastList } from './CastList.tsx';
import { Offers } from './Offers.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

/** One person at a time: first whom they could play, and then the sheet that they got. */
export function CharactersStep({ session }: { session: Session }): VNode {
  const { state, seat, open } = useFantasy();
  const [asked, ask] = useWhileHere<Id | null>('picking for', null);
  const { id, gm } = session;
  const chooser = chooserOf(state, id, seat, asked) ?? '';
  const player = seatName(state, chooser);
  const isChoosing = uncast(state, id).includes(chooser);
  const role = chooser === gm ? undefined : rolesOf(state, id, chooser).at(-1);
  /** A player's phone is about their own character, and folds the rest away. */
  const isOwn = chooser === seat && !leads(state, session, seat);
  const next = role && !isOwn && nextWithNoPhone(state, id);
  const blank = openingOf(state, id).roles.filter(({ character }) => state.characters[character]?.traits.length === 0);

  const lead = isChoosing
    ? chooser === seat
      ? t('Tap someone to play.')
      : t('Who does {player} want to play?', { player })
    : chooser === gm
      ? t('The players pick first. The GM gets whoever is left.')
      : chooser === seat
        ? t('This is you.')
        : t('Show this to {player}.', { player });
  const dock = next ? (
    <Button look="primary" onClick={() => ask(next)}>
      {t('Next: {player}', { player: seatName(state, next) })}
    </Button>
  ) : (
    <Onward from="characters" skipping={isChoosing} />
  );
  const offers = <Offers session={session} seat={chooser} />;
  const cast = <CastList session={session} chooser={chooser} onChooseFor={ask} />;
  return (
    // The key goes back to the top after a pick, where the sheet is.
    <StepScreen key={`${chooser} ${role?.character}`} step="characters" lead={lead} dock={dock}>
      {role && (
        <Panel tone="framed">
          <LargeSheet of={role.character} />
        </Panel>
      )}
      {blank.map(({ character }) => (
        <Button key={character} look="brass" onClick={() => open(`character/${character}`)}>
          {t('Write the traits of {name}', { name: nameOf(state, character) })}
        </Button>
      ))}
      {!isOwn && !isChoosing && cast}
      {!role && offers}
      {!isOwn && isChoosing && cast}
      {(isOwn || role) && (
        <Fold title={isOwn ? t('The cast') : t('A second character')}>
          {isOwn && cast}
          {isOwn && role && <h2 class="eyebrow">{t('A second character')}</h2>}
          {role && offers}
        </Fold>
      )}
    </StepScreen>
  );
}
