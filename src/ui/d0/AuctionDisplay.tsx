import type { VNode } from 'preact';
import { appraiseAll } from '../../games/d0/announce.ts';
import { isNews, lastAnnounced, openAuctions } from '../../games/d0/auctions.ts';
import { frameOf } from '../../games/d0/clock.ts';
import type { Id } from '../../log/ids.ts';
import { scenesOn, toldOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { Lead } from '../kit/Lead.tsx';
import { StageDisplay } from '../stage/StageDisplay.tsx';
import { DISPLAY_LINGERS_MS, useLingering } from '../stage/use-lingering.ts';
import { Bids, Result } from './play/Bids.tsx';
import { frameText, verdictOf } from './play/verdict.ts';
import { useStage } from './stage/use-stage.tsx';
import { useD0 } from './use-d0.ts';
import './display.css';

/** As many bids as fit side by side at full size. */
const ROOMY = 3;
/** As many of a bid's traits and sacrifices as fit then. */
const ROOMY_PARTS = 4;

/** The current auction, large, for a screen in the middle of the table. It needs no seat, and opens no sealed bid. */
export function AuctionDisplay({ session }: { session?: Id }): VNode {
  const { state, table, clock: own } = useD0();
  const clock = session ?? own;
  const auction = openAuctions(state, clock, table.id).at(-1);
  const last = lastAnnounced(state, clock, table.id);
  const [lingering] = useLingering(auction?.id, toldOn(state, clock).at(-1)?.id, DISPLAY_LINGERS_MS);
  const news = last && last.id === lingering && isNews(state, last, clock) ? last : undefined;
  const model = useStage(clock);
  const isCasting = !!state.runs[clock]?.ready.length && !last && scenesOn(state, clock).length === 0;
  if (!auction && !news)
    return <StageDisplay model={model} isCasting={isCasting} title={frameText(frameOf(state, clock))} />;
  const count = (auction ?? news)?.bids.length ?? 0;
  const seen = auction && !auction.seal ? appraiseAll(state, auction) : null;
  const isLong = (news?.outcome?.bids ?? seen)?.some(
    ({ traits, sacrifices }) => traits.length + sacrifices.length > ROOMY_PARTS,
  );
  return (
    <div class={count > ROOMY || isLong ? 'auction-display crowded' : 'auction-display'} style={{ '--bids': count }}>
      <h2>{frameText(frameOf(state, clock))}</h2>
      <Lead label={t('Auction')} text={verdictOf(state, auction ?? news, seen)} />
      {auction && <Bids auction={auction} bidding={{ seen: seen ?? [], inView: seen !== null }} />}
      {news && <Result auction={news} />}
    </div>
  );
}
