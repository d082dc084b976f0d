// Bidding in a sealed auction. It comes with the cryptography, so it loads only when one is sealed.
import { type Signal, signal } from '@preact/signals';
import { type Opener, openerFor, ownKey, seal } from '../../../app/d0/sealed-bids.ts';
import { appraiseAll } from '../../../games/d0/announce.ts';
import { liveAuctions } from '../../../games/d0/auctions.ts';
import { checkMove } from '../../../games/d0/bids.ts';
import { appraise, isRuling, movesOf } from '../../../games/d0/offer.ts';
import { barToSealing, sendSealed } from '../../../games/d0/sealed.ts';
import { boundIn, isUnsent, NO_SECRET, openBids, type Secret, secretOffer } from '../../../games/d0/secrets.ts';
import type { Auction, Character, Offer } from '../../../games/d0/state.ts';
import { isRefusal } from '../../../table/gate.ts';
import type { Id } from '../../../table/ids.ts';
import { preference } from '../../kit/remembered.ts';
import { toast } from '../../kit/toast.tsx';
import type { AtD0 } from '../use-d0.ts';
import type { Bidding } from './bidding.ts';

export { ownKey };

/** By table, auction and character. Kept through a reload, for as long as the auction is open. */
const kept = preference<Record<Id, Record<Id, Record<Id, Secret>>>>('sealed bids', {});

const openers = new Map<string, Signal<Opener | null>>();

function openerOf(key: string): Opener | null {
  const known = openers.get(key);
  if (known) return known.value;
  const opener = signal<Opener | null>(null);
  openers.set(key, opener);
  openerFor(key).then(
    (found) => (opener.value = found),
    () => toast('This phone’s storage is not answering, so it cannot open sealed bids. Reload to try again.'),
  );
  return opener.value;
}

export function sealedBidding({ state, table, act, bar }: AtD0, auction: Auction, key: string): Bidding {
  const { round } = auction;
  const secrets = (): Record<Id, Secret> => kept.value[table.id]?.[auction.id] ?? {};
  const secretOf = ({ id }: Character): Secret => secrets()[id] ?? NO_SECRET;
  const keep = (character: Character, changes: Partial<Secret>): void => {
    const live = Object.fromEntries(
      liveAuctions(state, table.id).map(({ id }) => [id, kept.value[table.id]?.[id] ?? {}]),
    );
    live[auction.id] = { ...secrets(), [character.id]: { ...secretOf(character), ...changes } };
    kept.value = { ...kept.value, [table.id]: live };
  };

  const opener = openerOf(key);
  const offerOf = (character: Character): Offer => secretOffer(character, secretOf(character), round);
  const reading = opener && auction.seal?.read ? openBids(state, auction, opener, secrets()) : undefined;
  const madeHere = Object.keys(secrets()).flatMap((id) => {
    const character = state.characters[id];
    if (!character || movesOf(offerOf(character)).length === 0) return [];
    return appraise(state, id, offerOf(character));
  });

  return {
    auction,
    seen: reading ? appraiseAll(state, auction, reading) : madeHere,
    inView: reading !== undefined,
    reading,
    offerOf,
    move: async (character, move) => {
      const secret = secretOf(character);
      const barred = isRuling(move)
        ? null
        : (barToSealing(auction, character) ?? bar(checkMove(character, auction, move, boundIn(secret, round))));
      const list = isRuling(move) ? 'rulings' : 'moves';
      if (barred) toast(barred.reason);
      else keep(character, { [list]: [...secret[list], move] });
      return !barred;
    },
    sealed: {
      holdsKey: opener !== null,
      unreadable: reading?.unreadable ?? [],
      isUnsent: (character) => isUnsent(character, secretOf(character), round),
      send: async (character) => {
        const offer = offerOf(character);
        const envelope = seal(key, character, offer);
        if (isRefusal(envelope)) return toast(envelope.reason);
        if (!(await act(sendSealed(auction.id, character.id, envelope)))) return;
        keep(character, { sent: { ...secretOf(character).sent, [round]: movesOf(offer) } });
      },
    },
  };
}
