import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { castPart, uncast } from '../../../games/d0/on-stage.ts';
import type { Id } from '../../../log/ids.ts';
import { drawOpening, drawTwist } from '../../../oracle/twisting.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { useCasting } from '../../names/use-casting.ts';
import { Decks } from '../../oracle/Decks.tsx';
import { DrawnPeople } from '../../oracle/DrawnPeople.tsx';
import { useMix } from '../../oracle/use-mix.ts';
import { ReadyMade } from '../../scenario/ReadyMade.tsx';
import { useStage } from '../stage/use-stage.tsx';
import { picked, useD0 } from '../use-d0.ts';
import { PlayedBy } from './CharacterMenu.tsx';
import { ShowSheet } from './ShowSheet.tsx';

/** The draw. One tap on someone in it makes a whole sheet. The ST can pick for anyone. */
export function PickPage({ args: [asked] }: { args: string[] }): VNode {
  const { state, seat, session, clock, runs, act, open } = useD0();
  const { drawn } = useStage(clock);
  const mix = useMix();
  const cast = useCasting(drawn);
  const [chosen, choose] = useState<Id | null | undefined>(asked);
  const [hasDrawn, setDrawn] = useState(false);
  // Whoever was picked for sees their sheet before the next is asked.
  const [shown, show] = useState<Id | null>(null);
  const sheet = state.characters[shown ?? ''];
  const waiting = uncast(state, session, seat);
  const phoneless = waiting.find((one) => !Object.values(state.phones).includes(one)) ?? null;
  const player = runs ? (chosen === undefined ? phoneless : chosen) : seat;
  const takerOf = (part: string): Id | undefined =>
    Object.values(state.characters).find((one) => one.part === part)?.id;

  const finish = (character: Id): void => {
    picked.value = character;
    choose(undefined);
    if (runs && player) show(character);
  };
  const putAway = (): void => {
    show(null);
    if (drawn.length === 0 && !phoneless) open('play', 'replace');
  };
  const pick = async (part: string): Promise<void> => {
    const suggested = cast(part);
    const { name } = suggested;
    const said = player === seat ? t('You are {name}.', { name }) : t('{name} is in the story.', { name });
    const [made] = (await act(castPart(part, suggested, player), said)) ?? [];
    if (made) finish(made.id);
  };
  // On to the traits, whether this phone picked or the ST's did.
  const own = Object.values(state.characters).filter((one) => !runs && one.seat === seat).length;
  const [ownAtFirst] = useState(own);
  useLayoutEffect(() => void (own > ownAtFirst && open('play/traits', 'replace')), [own]);

  const isOffering = drawn.length > 0 || !!state.runs[clock]?.ready.length;
  const draw = (
    <Button
      look={isOffering ? 'quiet' : 'primary'}
      icon={isOffering ? 'cards' : undefined}
      barred={!mix && t('The decks are still loading.')}
      onClick={() => {
        setDrawn(true);
        return mix && act(drawn.length > 0 ? drawTwist(mix, drawn) : drawOpening(mix, waiting.length + 1));
      }}
    >
      {drawn.length > 0 ? t('Draw more') : t('Draw the cards')}
    </Button>
  );
  const dock = (
    <div class="pair">
      <Button onClick={() => open('build', 'replace')}>{t('Make my own')}</Button>
      {!isOffering && draw}
      {isOffering && runs && (
        <Button look="primary" onClick={() => open('play', 'replace')}>
          {t('To the story')}
        </Button>
      )}
    </div>
  );
  const lead = !runs
    ? t('Tap someone to play.')
    : player
      ? t('Tap who {player} wants to play.', { player: seatName(state, player) })
      : t('Read these aloud. The players pick first, and the rest are yours.');
  return (
    <Screen title={t('The draw')} back dock={dock}>
      <p class="lead">{isOffering ? lead : t('Draw a story, and its people.')}</p>
      {!isOffering && <Decks />}
      {player && <ReadyMade session={clock} seat={player} onPicked={finish} />}
      <DrawnPeople drawn={drawn} withWords={runs || hasDrawn} takerOf={takerOf} onPick={pick} />
      {isOffering && runs && <PlayedBy seat={player} onPick={choose} />}
      {isOffering && draw}
      {sheet && <ShowSheet character={sheet} onClose={putAway} />}
    </Screen>
  );
}
