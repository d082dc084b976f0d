import { appraiseAll } from '../../games/d0/announce.ts';
import { bidOf } from '../../games/d0/auctions.ts';
import { checkMove } from '../../games/d0/moves.ts';
import { appraise, isRuling, type Move, movesOf, offerFrom } from '../../games/d0/offer.ts';
import { barToSealing, readBids, sendSealed } from '../../games/d0/sealed.ts';
import {
  boundIn,
  cameLate,
  isUnsent,
  NO_SECRET,
  type OpenedBids,
  openBids,
  type Secret,
  secretMoves,
  withoutLastTap,
} from '../../games/d0/secrets.ts';
import type { Auction, Bid, Character, D0State, FinalBid, Offer } from '../../games/d0/state.ts';
import { isRefusal, type Refusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Section } from '../runtime/private-store.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { type Reader, readerFor, rulingsIn, seal } from './seal-keys.ts';

/** Envelopes that the ST's phone has said it stored. It may lack later events. */
const arrived = new Set<Id>();

/** One sealed auction as this phone knows it now: from the log, and from the taps and keys in its private store. */
export class SealedAuction {
  /** On the ST's phone. */
  readonly reader: Reader | null;
  /** On the ST's phone, once the bids are read. */
  readonly reading: OpenedBids | undefined;
  readonly #table: TableRuntime<D0State>;
  readonly #state: D0State;
  readonly #auction: Auction;
  readonly #key: string;
  /** By auction and character. They outlast the announcement, which can be undone. */
  readonly #kept: Section<Partial<Secret>>;

  constructor(table: TableRuntime<D0State>, state: D0State, auction: Auction, key: string) {
    this.#table = table;
    this.#state = state;
    this.#auction = auction;
    this.#key = key;
    this.#kept = table.privateStore.section('bid');
    const reader = readerFor(table.privateStore, key);
    this.reader = reader;
    this.reading = reader && auction.seal?.read ? openBids(state, auction, reader.open, this.#secrets) : undefined;
  }

  /** The bids that this phone may see. */
  get seen(): FinalBid[] {
    if (this.reading) return appraiseAll(this.#state, this.#auction, this.reading);
    return Object.values(this.#state.characters).flatMap((character) => {
      const offer = this.offerOf(character);
      return movesOf(offer).length > 0
        ? appraise(this.#state, character.id, offer, bidOf(this.#auction, character.id))
        : [];
    });
  }

  /** The latest that can still be taken back. */
  get lastTap(): (Secret['taps'][number] & { character: Id }) | undefined {
    return Object.entries(this.#secrets)
      .flatMap(([character, { taps }]) => taps.slice(-1).map((tap) => ({ character, ...tap })))
      .filter(({ weighed }) => weighed === this.#auction.weighed)
      .sort((a, b) => b.wall - a.wall)[0];
  }

  offerOf(character: Character): Offer {
    const [secret, bid] = [this.#secretOf(character.id), bidOf(this.#auction, character.id)];
    const replied = bid?.reply ? rulingsIn(bid.reply, this.#key, secret.keys) : [];
    const rulings = this.reader ? secret.rulings : replied;
    return offerFrom(character, [...secretMoves(secret, bid, this.#auction.round), ...rulings]);
  }

  isUnsent(character: Character): boolean {
    return isUnsent(character, this.#secretOf(character.id), bidOf(this.#auction, character.id), this.#auction.round);
  }

  /** Sealed on this phone, and the ST's is not known to have it. */
  isOnItsWay({ character, envelopes }: Bid): boolean {
    const sent = envelopes.filter(({ id }) => this.#secretOf(character).sent[id] && !arrived.has(id));
    if (this.reader || sent.length === 0) return false;
    const hasAll = this.#table.syncStatus.value?.phones.some(
      ({ device, lacks }) => device === this.#auction.seal?.device && lacks === 0,
    );
    if (hasAll) for (const { id } of sent) arrived.add(id);
    return !hasAll;
  }

  cameLate(bid: Bid): boolean {
    return this.reading !== undefined && cameLate(this.#secretOf(bid.character), bid);
  }

  /** A bidder's move or the ST's ruling. It makes no event. */
  move(character: Character, move: Move): Refusal | null {
    const [table, auction, secret] = [this.#table, this.#auction, this.#secretOf(character.id)];
    const held = { ...this.offerOf(character), bound: boundIn(secret, bidOf(auction, character.id), auction.round) };
    const list = isRuling(move) ? 'rulings' : 'moves';
    const barred =
      list === 'moves' &&
      (barToSealing(auction, character, table.seat.peek()) ??
        table.bar(checkMove(character, auction, move, held), this.#state));
    if (barred) return barred;
    const tap = { list, wall: table.actor.now(), weighed: auction.weighed } as const;
    this.#change(character.id, { [list]: [...secret[list], move], taps: [...secret.taps, tap] });
    return null;
  }

  takeBackTap(character: Id): void {
    this.#change(character, withoutLastTap(this.#secretOf(character)));
  }

  send(character: Character): Refusal | null {
    const offer = this.offerOf(character);
    const sealed = seal(this.#key, character, offer);
    if (isRefusal(sealed)) return sealed;
    const events = this.#table.act(sendSealed(this.#auction.id, character.id, sealed.envelope));
    if (isRefusal(events)) return events;
    // Or the status from before this envelope would say that the ST has everything.
    this.#table.sharing.peek()?.review();
    const { sent, keys } = this.#secretOf(character.id);
    const [event] = events;
    if (event)
      this.#change(character.id, { sent: { ...sent, [event.id]: movesOf(offer) }, keys: [...keys, sealed.once] });
    return null;
  }

  read(): Refusal | null {
    for (const { character, envelopes } of this.#auction.bids)
      this.#change(character, { read: envelopes.map(({ id }) => id) });
    const events = this.#table.act(readBids(this.#auction.id));
    return isRefusal(events) ? events : null;
  }

  /** The ST's rulings, sealed to each bidder. */
  replies(): Record<Id, string> {
    const { reader, reading } = this;
    return Object.fromEntries(
      this.#auction.bids.flatMap(({ character: id, envelopes }) => {
        const [character, ruled] = [this.#state.characters[id], reading?.offers[id]];
        const envelope = envelopes.findLast(({ text }) => reader?.open(text));
        return reader && character && ruled && envelope ? [[id, reader.reply(envelope.text, character, ruled)]] : [];
      }),
    );
  }

  get #secrets(): Record<Id, Secret> {
    const ids = this.#kept.all().map(([id]) => id.split(' '));
    const own = ids.filter(([auction]) => auction === this.#auction.id);
    return Object.fromEntries(own.map(([, character = '']) => [character, this.#secretOf(character)]));
  }

  #secretOf(character: Id): Secret {
    return { ...NO_SECRET, ...this.#kept.get(`${this.#auction.id} ${character}`) };
  }

  #change(character: Id, changes: Partial<Secret>): void {
    for (const [id] of this.#kept.all()) if ((id.split(' ')[0] ?? '') in this.#state.past) this.#kept.remove(id);
    this.#kept.set(`${this.#auction.id} ${character}`, { ...this.#secretOf(character), ...changes });
  }
}
