import type { VNode } from 'preact';
import { appraiseAll } from '../../games/d0/announce.ts';
import { isNews, lastAnnounced, openAuctions } from '../../games/d0/auctions.ts';
import { castOf, frameOf } from '../../games/d0/clock.ts';
import { outcomeText } from '../../games/d0/phrases.ts';
import type { Id } from '../../table/ids.ts';
import { Card } from '../kit/Card.tsx';
import { Lead } from '../kit/Lead.tsx';
import { CastRows } from './CastRows.tsx';
import { Bids, Result } from './play/Bids.tsx';
import { verdictOf } from './play/verdict.ts';
import { useD0 } from './use-d0.ts';
import './display.css';

/** The current auction, large, for a screen in the middle of the table. It needs no seat, and opens no sealed bid. */
export function AuctionDisplay({ session }: { session?: Id }): VNode {
  const { state, table, clock: own } = useD0();
  const clock = session ?? own;
  const auction = openAuctions(state, clock, table.id).at(-1);
  const last = lastAnnounced(state, clock, table.id);
  const news = !auction && last && isNews(state, last, clock) ? last : undefined;
  const cast = castOf(state, clock);
  const seen = auction && !auction.seal ? appraiseAll(state, auction) : null;
  return (
    <div class="auction-display">
      <h2>Frame {frameOf(state, clock)}</h2>
      <Lead label="Auction" text={verdictOf(state, auction ?? news, seen)} />
      {auction && <Bids auction={auction} bidding={{ seen: seen ?? [], inView: seen !== null }} />}
      {news && <Result auction={news} />}
      {!auction && !news && (
        <>
          {cast.length > 0 && (
            <Card>
              <CastRows characters={cast} label="On stage" plain />
            </Card>
          )}
          <p class="soft">
            {last?.outcome ? `Earlier: ${outcomeText(state, last.outcome, 'won')}.` : 'No auction yet.'}
          </p>
        </>
      )}
    </div>
  );
}
