import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { appraise, bidDoublings } from '../../../games/d0/offer.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { useFirst } from '../../kit/use-first.tsx';
import { characterName } from '../names.ts';
import { worthText } from '../phrases.ts';
import { SecretBids } from '../stage/SecretBids.tsx';
import { picked, useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import type { Ask } from './asking.ts';
import type { Bidding } from './bidding.ts';
import { Steps } from './Steps.tsx';
import { Tiles } from './Tiles.tsx';

interface Props {
  /** Those that this phone can bid for. At least one. */
  characters: Character[];
  bidding: Bidding;
  /** An auction has just been announced. */
  isSettled: boolean;
  ask: Ask;
  /** Between auctions, the traits are folded away to leave the screen to the stage. */
  between?: { isHeld: boolean; hold(holds: boolean): void };
}

/** Everything under the thumb: whose traits, the traits, and what to do next. */
export function BidderTraits({ characters, bidding, isSettled, ask, between }: Props): VNode {
  const { state, runs, isMine, open } = useD0();
  const character = (characters.find(({ id }) => id === picked.value) ??
    characters.find(isMine) ??
    characters[0]) as Character;
  const doublingsOf = (bidder: Character): number =>
    bidDoublings(
      bidding.seen.find((bid) => bid.character === bidder.id && !bidding.sealed?.isUnsent(bidder)) ??
        appraise(state, bidder.id, bidding.offerOf(bidder)),
    );
  const chipText = (bidder: Character): string =>
    doublingsOf(bidder) > 0 ? `${characterName(bidder)}\n${shortWorth(doublingsOf(bidder))}` : characterName(bidder);
  // The opponents of old sessions pile up.
  const [first, more] = useFirst('bidders', characters, 24);
  const shown = characters.filter(
    (one, at) => at < first.length || one === character || bidding.seen.some((bid) => bid.character === one.id),
  );
  const [isHidden, hide] = useState(false);
  const folded = between ? !between.isHeld : isHidden;
  const setFolded = (folds: boolean): void => (between ? between.hold(!folds) : hide(folds));
  const names = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    names.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [character.id]);
  const pick = (id: Id): void => {
    picked.value = id;
    setFolded(false);
  };
  return (
    <div class="hand">
      <div class="bidders" ref={names}>
        <Chips
          label={t('Bidder')}
          hideLabel
          options={shown.map((bidder) => [bidder.id, chipText(bidder)])}
          chosen={character.id}
          face={(id) => <Face of={id} size="small" />}
          onPick={pick}
        >
          {more}
          {runs && (
            <Button
              small
              look="quiet"
              icon="plus"
              label={t('Make an opponent')}
              onClick={() => open('write/opponent')}
            />
          )}
        </Chips>
        <Button
          small
          look="quiet"
          icon={folded ? 'up' : 'down'}
          label={folded ? t('Show the traits') : t('Hide the traits')}
          onClick={() => setFolded(!folded)}
        />
      </div>
      {!folded && <Tiles key={character.id} character={character} bidding={bidding} ask={ask} />}
      {!folded && <SecretBids character={character} bidding={bidding} />}
      <p class="spoken" role="status">
        {bidding.auction && `${characterName(character)}: ${worthText(doublingsOf(character))}`}
      </p>
      {between?.isHeld !== false && (
        <Steps character={character} characters={characters} bidding={bidding} isSettled={isSettled} ask={ask} />
      )}
    </div>
  );
}
