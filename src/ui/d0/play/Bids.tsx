import type { VNode } from 'preact';
import { bidOf } from '../../../games/d0/auctions.ts';
import { castOf } from '../../../games/d0/clock.ts';
import { bidDoublings } from '../../../games/d0/offer.ts';
import { hasSealed, yetToBid } from '../../../games/d0/sealed.ts';
import type { Auction, Bid } from '../../../games/d0/state.ts';
import { leadOf } from '../../../games/d0/value.ts';
import type { Id } from '../../../log/ids.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { Named } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { markText } from '../../story/sentences.ts';
import { useD0 } from '../use-d0.ts';
import type { Ask } from './asking.ts';
import { BidCard } from './BidCard.tsx';
import { sealText, troubleWith, type Watched } from './bid-status.ts';

/** The bids of an auction that is still open. Without `ask`, they are only to look at. */
export function Bids(props: { auction: Auction; bidding: Watched; ask?: Ask }): VNode {
  const { auction, bidding, ask } = props;
  const { seen, inView, sealed } = bidding;
  const at = useD0();
  const { state, runs } = at;
  const { leaders } = leadOf(inView ? seen : [], bidDoublings);
  const leads = (id: Id): boolean => seen.length > 1 && leaders.some(({ character }) => character === id);

  const badgeOf = (bid: Bid): string =>
    sealText(at, auction, bid, bidding) || (leads(bid.character) ? (leaders.length > 1 ? t('Tied') : t('Leads')) : '');
  const isSealed = (id: Id): boolean => auction.bids.some((bid) => bid.character === id && hasSealed(auction, bid));
  const missing = yetToBid(auction, castOf(state, auction.clock in state.sessions ? auction.clock : at.clock));

  return (
    <>
      <div class="bids">
        {auction.bids.map((bid) => (
          <BidCard
            key={bid.character}
            bid={bid}
            seen={seen.find(({ character }) => character === bid.character)}
            badge={badgeOf(bid)}
            shines={leads(bid.character)}
            ask={runs && inView ? ask : undefined}
          >
            {troubleWith(at, auction, bid, bidding) && <p class="soft">{troubleWith(at, auction, bid, bidding)}</p>}
          </BidCard>
        ))}
      </div>
      {missing.length > 0 && (
        <p class="missing">
          {rich('<soft>No bid yet from</soft>{names}', {
            soft: (words) => <span class="soft">{words}</span>,
            names: (
              <>
                {missing.map(({ id }) => (
                  <Named key={id} of={id} />
                ))}
              </>
            ),
          })}
        </p>
      )}
      {ask && runs && auction.seal && sealed && !sealed.holdsKey && (
        <p class="soft">
          {t('Only the phone that sealed this auction can read it. If that is lost, run it again, under More.')}
        </p>
      )}
      {sealed?.holdsKey && !inView && (
        <p class="soft centred">{t('Seal your own bids first: once you read the others, yours are fixed.')}</p>
      )}
      {sealed && !runs && !inView && !auction.seal?.read && !seen.some(({ character }) => isSealed(character)) && (
        <p class="soft centred">{t('Tap your traits, then seal the bid. Only the ST’s phone can read it.')}</p>
      )}
      {ask && runs && inView && seen.some(({ traits }) => traits.length > 0) && (
        <p class="soft centred">{t('Tap a trait in a bid to strike it out.')}</p>
      )}
    </>
  );
}

/** An auction as it was announced. Without `ask`, it is only to look at. */
export function Result({ auction, ask }: { auction: Auction; ask?: Ask }): VNode {
  const { state, runs } = useD0();
  const { bids = [], winner } = auction.outcome ?? {};
  return (
    <div class="bids">
      {bids.map((final, at) => {
        const { character } = final;
        const won = character === winner;
        const marks = state.characters[character]?.marks.filter(
          (mark) => mark.auction === auction.id && mark.kind === 'consequence',
        );
        return (
          <BidCard
            key={at}
            bid={bidOf(auction, character) ?? { character, declared: '' }}
            seen={final}
            badge={won ? t('Wins') : marks?.map(({ text }) => markText(text)).join(', ')}
            shines={won}
          >
            {ask && runs && !won && (
              <Button
                small
                look="quiet"
                icon="plus"
                onClick={() => ask({ about: 'consequence', character, auction: auction.id })}
              >
                {t('Consequence')}
              </Button>
            )}
          </BidCard>
        );
      })}
    </div>
  );
}
