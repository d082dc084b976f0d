// Bidding in a sealed auction. It comes with the cryptography, so it loads only when one is sealed.

import { type Signal, signal } from '@preact/signals';
import { ownKey, type Reader, readerFor, rulingsIn, seal } from '../../../app/d0/sealed-bids.ts';
import { appraiseAll } from '../../../games/d0/announce.ts';
import { bidOf } from '../../../games/d0/auctions.ts';
import { BidChanged } from '../../../games/d0/bids.ts';
import { checkMove } from '../../../games/d0/moves.ts';
import { appraise, isRuling, movesOf, offerFrom } from '../../../games/d0/offer.ts';
import { barToSealing, readBids, sendSealed } from '../../../games/d0/sealed.ts';
import { boundIn, cameLate, isUnsent, openBids, secretMoves, withoutLastTap } from '../../../games/d0/secrets.ts';
import type { Auction, Bid, Character, Offer } from '../../../games/d0/state.ts';
import { isRefusal } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { format, t } from '../../../words/t.ts';
import { toast } from '../../kit/toast.tsx';
import type { AtD0 } from '../use-d0.ts';
import type { Bidding } from './bidding.ts';
import { keptSecrets } from './kept-secrets.ts';

export { ownKey };

const readers = new Map<string, Signal<Reader | null>>();

function readerOf(key: string): Reader | null {
  const known = readers.get(key);
  if (known) return known.value;
  const reader = signal<Reader | null>(null);
  readers.set(key, reader);
  readerFor(key).then(
    (found) => (reader.value = found),
    () => toast(t('This phone’s storage is not answering, so it cannot open sealed bids. Reload to try again.')),
  );
  return reader.value;
}

/** Envelopes that the ST's phone has said it stored. It may lack later events. */
const arrived = new Set<Id>();

export function sealedBidding({ state, table, seat, act, bar }: AtD0, auction: Auction, key: string): Bidding {
  const { round } = auction;
  const secrets = keptSecrets(state, table.id, auction.id);
  const reader = readerOf(key);
  const reading = reader && auction.seal?.read ? openBids(state, auction, reader.open, secrets.all()) : undefined;

  const offerOf = (character: Character): Offer => {
    const [secret, bid] = [secrets.of(character.id), bidOf(auction, character.id)];
    const replied = bid?.reply ? rulingsIn(bid.reply, key, secret.keys) : [];
    return offerFrom(character, [...secretMoves(secret, bid, round), ...(reader ? secret.rulings : replied)]);
  };
  const knownHere = Object.values(state.characters).flatMap((character) => {
    const offer = offerOf(character);
    return movesOf(offer).length > 0 ? appraise(state, character.id, offer) : [];
  });

  const isOnItsWay = ({ character, envelopes }: Bid): boolean => {
    const sent = envelopes.filter(({ id }) => secrets.of(character).sent[id] && !arrived.has(id));
    if (reader || sent.length === 0) return false;
    const hasAll = table.syncStatus.value?.phones.some(
      ({ device, lacks }) => device === auction.seal?.device && lacks === 0,
    );
    if (hasAll) for (const { id } of sent) arrived.add(id);
    return !hasAll;
  };

  const [lastTap] = Object.entries(secrets.all())
    .flatMap(([id, { taps }]) => taps.slice(-1).map((tap) => ({ id, ...tap })))
    .filter(({ weighed }) => weighed === auction.weighed)
    .sort((a, b) => b.wall - a.wall);

  return {
    auction,
    seen: reading ? appraiseAll(state, auction, reading) : knownHere,
    inView: reading !== undefined,
    reading,
    offerOf,
    move: async (character, move) => {
      const secret = secrets.of(character.id);
      const held = { ...offerOf(character), bound: boundIn(secret, bidOf(auction, character.id), round) };
      const list = isRuling(move) ? 'rulings' : 'moves';
      const barred =
        list === 'moves' && (barToSealing(auction, character, seat) ?? bar(checkMove(character, auction, move, held)));
      if (barred) toast(format(barred.reason));
      else
        secrets.change(character.id, {
          [list]: [...secret[list], move],
          taps: [...secret.taps, { list, wall: table.actor.now(), weighed: auction.weighed }],
        });
      return !barred;
    },
    lastTap: lastTap && {
      label: lastTap.list === 'moves' ? format(BidChanged.label) : t('a ruling'),
      wall: lastTap.wall,
      run: () => secrets.change(lastTap.id, withoutLastTap(secrets.of(lastTap.id))),
    },
    sealed: {
      holdsKey: reader !== null,
      unreadable: reading?.unreadable ?? [],
      isUnsent: (character) => isUnsent(character, secrets.of(character.id), bidOf(auction, character.id), round),
      isOnItsWay,
      cameLate: (bid) => reading !== undefined && cameLate(secrets.of(bid.character), bid),
      send: async (character) => {
        const offer = offerOf(character);
        const sealed = seal(key, character, offer);
        if (isRefusal(sealed)) return toast(format(sealed.reason));
        const [event] = (await act(sendSealed(auction.id, character.id, sealed.envelope))) ?? [];
        // Or the status from before this envelope would say that the ST has everything.
        table.sharing.peek()?.review();
        const { sent, keys } = secrets.of(character.id);
        if (event)
          secrets.change(character.id, { sent: { ...sent, [event.id]: movesOf(offer) }, keys: [...keys, sealed.once] });
      },
      read: () => {
        for (const { character, envelopes } of auction.bids)
          secrets.change(character, { read: envelopes.map(({ id }) => id) });
        return act(readBids(auction.id));
      },
      replies: () =>
        Object.fromEntries(
          auction.bids.flatMap(({ character: id, envelopes }) => {
            const [character, ruled] = [state.characters[id], reading?.offers[id]];
            const envelope = envelopes.findLast(({ text }) => reader?.open(text));
            return reader && character && ruled && envelope
              ? [[id, reader.reply(envelope.text, character, ruled)]]
              : [];
          }),
        ),
    },
  };
}
