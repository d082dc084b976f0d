import type { VNode } from 'preact';
import { announce } from '../../../games/d0/announce.ts';
import { bidOf } from '../../../games/d0/auctions.ts';
import { frameOf } from '../../../games/d0/clock.ts';
import { endFrames } from '../../../games/d0/frames.ts';
import { barToSealing, hasSealed, isStorytellers } from '../../../games/d0/sealed.ts';
import type { Character } from '../../../games/d0/state.ts';
import { format, t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { characterName } from '../names.ts';
import { useD0 } from '../use-d0.ts';
import type { Ask } from './asking.ts';
import type { Bidding } from './bidding.ts';
import { endedText, frameEndedText } from './verdict.ts';

interface Props {
  character: Character;
  characters: Character[];
  bidding: Bidding;
  isSettled: boolean;
  ask: Ask;
}

/** Each place keeps its meaning, so that a second tap on Announce cannot end the frame. */
export function Steps({ character, characters, bidding, isSettled, ask }: Props): VNode {
  const { state, seat, clock, runs, act, bar } = useD0();
  const { auction, sealed, reading, seen } = bidding;

  const sealStep = (): VNode | undefined => {
    if (!auction || !sealed) return undefined;
    const bid = bidOf(auction, character.id);
    const isDone = bid !== undefined && hasSealed(auction, bid) && !sealed.isUnsent(character);
    const barred =
      format(barToSealing(auction, character, seat)?.reason) ??
      (isDone && t('It is sealed. Change it to seal it again.'));
    return (
      <Button look={sealed.holdsKey ? 'brass' : 'primary'} barred={barred} onClick={() => sealed.send(character)}>
        {isDone ? (sealed.isOnItsWay(bid) ? t('Waiting', { context: 'sealed bid' }) : t('Sealed')) : t('Seal bid')}
      </Button>
    );
  };

  const lastStep = (): VNode => {
    const unsent = characters.find(
      (other) =>
        auction &&
        sealed?.isUnsent(other) &&
        (reading ? !barToSealing(auction, other, seat) : isStorytellers(auction, other)),
    );
    const waiting = unsent && t('Seal the bid for {name} first.', { name: characterName(unsent) });
    if (auction && sealed && !reading) {
      return (
        <Button look="primary" barred={waiting} onClick={sealed.read}>
          {t('Read bids')}
        </Button>
      );
    }
    const go = (): unknown => {
      if (!auction) return;
      const action = announce(auction.id, undefined, reading);
      const unpriced = seen.flatMap((bid) =>
        bid.sacrifices.flatMap(({ text, doublings }) => (doublings === null ? { character: bid.character, text } : [])),
      );
      if (unpriced[0]) return ask({ about: 'price', ...unpriced[0] });
      return bar(action)?.refused === 'tie' ? ask({ about: 'tie' }) : act(action, t('Announced.'));
    };
    return (
      <Button look="primary" barred={auction ? waiting : t('Nobody has bid yet. Tap a trait to begin.')} onClick={go}>
        {t('Announce')}
      </Button>
    );
  };

  const frame = frameOf(state, clock);
  const announces = sealed ? sealed.holdsKey : runs;
  return (
    <div class="moves">
      {sealed?.holdsKey && sealStep()}
      {runs && !sealed && (
        <Button
          look={isSettled ? 'primary' : undefined}
          onClick={() => act(endFrames(), endedText(frameEndedText(frame), auction))}
        >
          {t('End frame')}
        </Button>
      )}
      <Button onClick={() => ask({ about: 'attempt', character: character.id })}>{t('I try to…')}</Button>
      <Button onClick={() => ask({ about: 'sacrifice', character: character.id })}>
        {t('Sacrifice', { context: 'verb' })}
      </Button>
      {announces ? lastStep() : sealStep()}
    </div>
  );
}
