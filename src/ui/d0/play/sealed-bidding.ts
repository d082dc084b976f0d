// Bidding in a sealed auction. It comes with the cryptography, so it loads only when one is sealed.

import { SealedAuction } from '../../../app/d0/sealed-auction.ts';
import { BidChanged } from '../../../games/d0/bids.ts';
import type { Auction } from '../../../games/d0/state.ts';
import type { Refusal } from '../../../log/gate.ts';
import { format, t } from '../../../words/t.ts';
import { toast } from '../../kit/toast.tsx';
import type { AtD0 } from '../use-d0.ts';
import type { Bidding } from './bidding.ts';

export { ownKey } from '../../../app/d0/seal-keys.ts';

/** False, after saying why, for a refusal. */
async function passed(refusal: Refusal | null): Promise<boolean> {
  if (refusal) toast(format(refusal.reason));
  return !refusal;
}

export function sealedBidding({ state, table }: AtD0, auction: Auction, key: string): Bidding {
  const sealed = new SealedAuction(table, state, auction, key);
  const { seen, reading, lastTap } = sealed;
  return {
    auction,
    seen,
    inView: reading !== undefined,
    reading,
    offerOf: (character) => sealed.offerOf(character),
    move: (character, move) => passed(sealed.move(character, move)),
    lastTap: lastTap && {
      label: lastTap.list === 'moves' ? format(BidChanged.label) : t('a ruling'),
      wall: lastTap.wall,
      run: () => sealed.takeBackTap(lastTap.character),
    },
    sealed: {
      holdsKey: sealed.reader !== null,
      unreadable: reading?.unreadable ?? [],
      isUnsent: (character) => sealed.isUnsent(character),
      isOnItsWay: (bid) => sealed.isOnItsWay(bid),
      cameLate: (bid) => sealed.cameLate(bid),
      send: (character) => passed(sealed.send(character)),
      read: () => passed(sealed.read()),
      replies: () => sealed.replies(),
    },
  };
}
