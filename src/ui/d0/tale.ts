// One session as a story, for its recap.

import { bidOf } from '../../games/d0/auctions.ts';
import type { Auction, D0State, Outcome } from '../../games/d0/state.ts';
import type { Id } from '../../log/ids.ts';
import { sentence, type Tale } from '../../table/ending/recap.ts';
import { t } from '../../words/t.ts';
import { characterName, markText, nameOf } from './names.ts';

function deedText(state: D0State, auction: Auction, { bids, winner, margin }: Outcome): string {
  const name = (character: Id): string => nameOf(state, character);
  const wishes = bids.flatMap(({ character }) => {
    const declared = bidOf(auction, character)?.declared;
    return declared ? t('{name} declared: “{text}”', { name: name(character), text: sentence(declared) }) : [];
  });
  const losers = bids.flatMap(({ character }) => (character === winner ? [] : name(character)));
  const traits = bids.find(({ character }) => character === winner)?.traits ?? [];
  const means = traits.flatMap((trait) => (trait.struck === null ? trait.name : []));
  const [n, barely] = [means.length, margin === 0];
  const how =
    losers.length > 0
      ? t(
          '{name} {barely, select, true {barely got} other {got}} the better of {losers}{n, plural, =0 {} other {, thanks to {means}}}.',
          { name: name(winner), barely: String(barely), losers, n, means },
        )
      : t('{name} prevailed{n, plural, =0 {} other {, thanks to {means}}}.', { name: name(winner), n, means });
  const prices = Object.values(state.characters).flatMap(({ id, marks }) =>
    marks
      .filter((mark) => mark.auction === auction.id)
      .map(({ kind, text }) =>
        kind === 'sacrifice'
          ? t('{name} gave up “{text}”.', { name: name(id), text })
          : t('{name} was left with “{text}”.', { name: name(id), text: markText(text) }),
      ),
  );
  return [...wishes, how, ...prices].map(sentence).join(' ');
}

export function taleOf(state: D0State, session: Id): Tale {
  const { present = [], gm } = state.sessions[session] ?? {};
  const auctions = state.auctions.filter(({ clock }) => clock === session);
  const bidders = auctions.flatMap(({ outcome }) => outcome?.bids ?? []).map(({ character }) => character);
  const cast = Object.values(state.characters)
    .filter(({ id, seat, retired }) => bidders.includes(id) || (!retired && present.includes(seat ?? '')))
    .map(({ id, name, seat }) => ({
      character: id,
      name: characterName({ name }),
      seat: seat ?? gm ?? null,
      isRunners: !seat,
      aim: '',
    }));
  const deeds = auctions.flatMap((auction) =>
    auction.outcome ? { time: auction.weighed, text: deedText(state, auction, auction.outcome) } : [],
  );
  return { cast, situation: '', deeds };
}
