import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { findAuction, isNews, lastAnnounced, openAuctions } from '../../../games/d0/auctions.ts';
import { castOf, frameOf } from '../../../games/d0/clock.ts';
import { bidDoublings } from '../../../games/d0/offer.ts';
import type { Auction } from '../../../games/d0/state.ts';
import { leadOf } from '../../../games/d0/value.ts';
import type { Id } from '../../../log/ids.ts';
import { toldOn } from '../../../table/story/moment.ts';
import { listed, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Lead } from '../../kit/Lead.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Empty } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { SameOne } from '../../people/SameOne.tsx';
import { ReadyMade } from '../../scenario/ReadyMade.tsx';
import { useLingering } from '../../stage/use-lingering.ts';
import { Owed } from '../refresh/Owed.tsx';
import { D0Stage, Glance } from '../stage/D0Stage.tsx';
import { useD0 } from '../use-d0.ts';
import type { Asking } from './asking.ts';
import { Between } from './Between.tsx';
import { BidderTraits } from './BidderTraits.tsx';
import { Bids, Result } from './Bids.tsx';
import { StillChoosing } from './StillChoosing.tsx';
import { biddingIn } from './sealing.ts';
import { useTwinAuctions } from './use-twins.ts';
import { frameText, verdictOf } from './verdict.ts';
import './play.css';

const Question = lazy(async () => (await import('./Question.tsx')).Question);

/** The open auction, or else the stage. "play/<id>" is one that was announced, and "play/traits" unfolds the traits. */
export function PlayPage({ args: [named = ''] }: { args: string[] }): VNode {
  const at = useD0();
  const { state, table, clock, runs, isMine, open } = at;
  const [asking, ask] = useState<Asking | null>(null);
  const [chosen, choose] = useState<Id | null>(null);

  const auctions = openAuctions(state, clock, table.id);
  const auction = auctions.find(({ id }) => id === chosen) ?? auctions.at(-1);
  const bidding = biddingIn(at, auction);
  const last = lastAnnounced(state, clock, table.id);
  const [lingering, leave] = useLingering(auction?.id, toldOn(state, clock).at(-1)?.id);
  const [wantsTraits, setWantsTraits] = useState(named === 'traits');
  const fresh = last && last.id === lingering && isNews(state, last, clock) ? last : undefined;
  const earlier = findAuction(state, named);
  const news = auction ? undefined : earlier?.outcome ? earlier : fresh;
  useLayoutEffect(() => {
    if (!auction) return;
    setWantsTraits(false);
    if (named) open('play', 'replace');
  }, [auction?.id]);
  const toStage = (): void => {
    setWantsTraits(false);
    leave();
    if (named) open('play', 'replace');
  };
  const seen = bidding.inView ? bidding.seen : null;
  const { leaders } = leadOf(seen ?? [], bidDoublings);
  const twins = useTwinAuctions();
  const cast = castOf(state, clock);
  const mine = Object.values(state.characters).filter((character) => !character.retired && isMine(character));
  const bidders = auction?.bids.flatMap(({ character }) => state.characters[character] ?? []) ?? [];
  // The newest opponent is the likeliest, and old ones pile up.
  const onStage = [...cast.filter(({ seat }) => seat), ...cast.filter(({ seat }) => !seat).reverse()];
  const hands = runs ? [...new Set([...onStage, ...bidders])] : mine;
  const titleOf = ({ bids }: Auction): string => listed(bids.map(({ character }) => nameOf(state, character)));

  const frame = frameOf(state, clock);

  // What is new in another auction or frame is at the top.
  useLayoutEffect(() => void document.querySelector('.screen-body')?.scrollTo(0, 0), [auction?.id, frame]);

  const more = <Button look="quiet" small icon="more" label={t('More')} onClick={() => ask({ about: 'more' })} />;
  const isHeld = hands.length > 0 && (wantsTraits || !!lingering);
  const hand = hands.length > 0 && (
    <BidderTraits
      characters={hands}
      bidding={bidding}
      isSettled={!!fresh}
      ask={ask}
      between={auction || news ? undefined : { isHeld, hold: (holds) => (holds ? setWantsTraits(true) : toStage()) }}
    />
  );
  const same = twins && (
    <SameOne twins={twins} thing="auction" text={t('Two phones each began an auction in one frame.')} />
  );
  const isReady = !!state.runs[clock]?.ready.length;
  const call =
    !(runs && isReady) &&
    hands.length === 0 &&
    (isReady && at.seat ? (
      <>
        <ReadyMade session={clock} seat={at.seat} />
        <Button onClick={() => open('pick')}>{t('Someone else')}</Button>
      </>
    ) : (
      <Empty icon="people" title={runs ? t('Nobody is on stage yet') : t('You have no character yet')}>
        <Button look="primary" onClick={() => open('pick')}>
          {runs ? t('Start from the cards') : t('Pick a character')}
        </Button>
        {runs && <Button onClick={() => open('write/opponent')}>{t('Make an opponent')}</Button>}
        {runs && <Button onClick={() => open('write')}>{t('Write a player’s character')}</Button>}
      </Empty>
    ));
  const screen =
    // One screen from the first tap on a trait, so that the traits keep their scroll and focus as the auction opens.
    auction || news || isHeld ? (
      <Screen
        title={t('Auction')}
        subtitle={frameText(frame)}
        actions={more}
        split={!!hand}
        keeps=".contest"
        dock={hand}
      >
        {same}
        {auctions.length > 1 && (
          <Chips
            label={t('Open auctions')}
            options={auctions.map((each) => [each.id, titleOf(each) || t('No bidders yet')])}
            chosen={auction?.id}
            onPick={(id) => choose(id)}
          />
        )}
        <div class="contest">
          <Lead
            label={t('Auction')}
            text={verdictOf(state, auction ?? news, seen)}
            leader={leaders.map(({ character }) => character).join()}
          />
          {auction && <Bids auction={auction} bidding={bidding} ask={ask} />}
          {news && <Result auction={news} ask={ask} />}
        </div>
        <Owed characters={cast} ask={ask} />
        {!auction && hand && <Between />}
        {!auction && !news && !named && <Glance />}
        {!auction && (
          <Button look="quiet" onClick={toStage}>
            {t('To the story')}
          </Button>
        )}
        {call}
      </Screen>
    ) : (
      <D0Stage actions={more} hand={hand}>
        {same}
        <Owed characters={cast} ask={ask} />
        {call}
        {runs && isReady && <StillChoosing />}
      </D0Stage>
    );
  return (
    <>
      {screen}
      {asking && <Question asking={asking} bidding={bidding} onClose={() => ask(null)} />}
    </>
  );
}
