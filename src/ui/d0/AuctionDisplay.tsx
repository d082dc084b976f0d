import type { VNode } from 'preact';
import { appraiseAll } from '../../games/d0/announce.ts';
import { lastAnnounced, openAuctions } from '../../games/d0/auctions.ts';
import { frameOf } from '../../games/d0/clock.ts';
import type { Id } from '../../table/ids.ts';
import { Lead } from '../kit/Lead.tsx';
import { Bids, Result } from './play/Bids.tsx';
import { verdictOf } from './play/verdict.ts';
import { useD0 } from './use-d0.ts';

/** The current auction, large, for a screen in the middle of the table. It needs no seat, and opens no sealed bid. */
export function AuctionDisplay({ session }: { session?: Id }): VNode {
  const { state, table, clock: own } = useD0();
  const clock = session ?? own;
  const auction = openAuctions(state, clock, table.id).at(-1);
  const last = lastAnnounced(state, clock, table.id);
  const seen = auction && !auction.seal ? appraiseAll(state, auction) : null;
  return (
    <div class="auction-display">
      <h2>Frame {frameOf(state, clock)}</h2>
      <Lead label="Auction" text={verdictOf(state, auction ?? last, seen) || 'No auction yet.'} />
      {auction ? (
        <Bids auction={auction} bidding={{ seen: seen ?? [], inView: seen !== null }} />
      ) : (
        last && <Result auction={last} />
      )}
    </div>
  );
}
