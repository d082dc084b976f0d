import type { VNode } from 'preact';
import { appraise, bidDoublings } from '../../../games/d0/offer.ts';
import type { Character } from '../../../games/d0/state.ts';
import { worthText } from '../../../games/d0/value.ts';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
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
  ask: Ask;
}

/** Everything under the thumb: whose traits, the traits, and what to do next. */
export function Hand({ characters, bidding, ask }: Props): VNode {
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
    doublingsOf(bidder) > 0 ? `${shortWorth(doublingsOf(bidder))} · ${bidder.name}` : bidder.name;
  return (
    <div class="hand">
      <Chips
        label="Bidder"
        hideLabel
        options={characters.map((bidder) => [bidder.id, chipText(bidder)])}
        chosen={character.id}
        onPick={(id) => (picked.value = id)}
      >
        {runs && (
          <Button small look="quiet" icon="plus" label="Make an opponent" onClick={() => open('write/opponent')} />
        )}
      </Chips>
      <Tiles key={character.id} character={character} bidding={bidding} ask={ask} />
      <p class="spoken" role="status">
        {bidding.auction && `${character.name}: ${worthText(doublingsOf(character))}`}
      </p>
      <Steps character={character} characters={characters} bidding={bidding} ask={ask} />
    </div>
  );
}
