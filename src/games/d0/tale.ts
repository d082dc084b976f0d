// One session as a story, for its recap.
import { sentence, type Tale } from '../../table/ending/recap.ts';
import type { Id } from '../../table/ids.ts';
import { listed } from '../../table/words.ts';
import { bidOf } from './auctions.ts';
import { nameOf } from './sheet.ts';
import type { Auction, D0State, Outcome } from './state.ts';

function deedText(state: D0State, auction: Auction, { bids, winner, margin }: Outcome): string {
  const name = (character: Id): string => nameOf(state, character);
  const wishes = bids.flatMap(({ character }) => {
    const declared = bidOf(auction, character)?.declared;
    return declared ? `${name(character)} declared: “${sentence(declared)}”` : [];
  });
  const losers = bids.flatMap(({ character }) => (character === winner ? [] : name(character)));
  const traits = bids.find(({ character }) => character === winner)?.traits ?? [];
  const means = listed(traits.flatMap((trait) => (trait.struck === null ? trait.name : [])));
  const how = losers.length > 0 ? `${margin === 0 ? 'barely ' : ''}got the better of ${listed(losers)}` : 'prevailed';
  const prices = Object.values(state.characters).flatMap(({ id, marks }) =>
    marks
      .filter((mark) => mark.auction === auction.id)
      .map(({ kind, text }) => `${name(id)} ${kind === 'sacrifice' ? 'gave up' : 'was left with'} “${text}”.`),
  );
  return [...wishes, `${name(winner)} ${how}${means && `, thanks to ${means}`}.`, ...prices].map(sentence).join(' ');
}

export function taleOf(state: D0State, session: Id): Tale {
  const { present = [], gm } = state.sessions[session] ?? {};
  const auctions = state.auctions.filter(({ clock }) => clock === session);
  const bidders = auctions.flatMap(({ outcome }) => outcome?.bids ?? []).map(({ character }) => character);
  const cast = Object.values(state.characters)
    .filter(({ id, seat, retired }) => bidders.includes(id) || (!retired && present.includes(seat ?? '')))
    .map(({ id, name, seat }) => ({ character: id, name, seat: seat ?? gm ?? null, isRunners: !seat, aim: '' }));
  const deeds = auctions.flatMap((auction) =>
    auction.outcome ? { time: auction.weighed, text: deedText(state, auction, auction.outcome) } : [],
  );
  return { cast, situation: '', deeds };
}
