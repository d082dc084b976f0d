// Plays the log again, since the state keeps neither old auctions nor how sheets stood in past frames.
import type { TableEvent } from '../../../table/event.ts';
import type { Id } from '../../../table/ids.ts';
import type { BodyOf } from '../../../table/kind.ts';
import type { Placed, Reader } from '../../../table/playtest/report.ts';
import { RuleSets } from '../../../table/playtest/rule-sets.ts';
import { type Vote, voteIn } from '../../../table/playtest/verdict.ts';
import { Announced } from '../announce.ts';
import { findAuction } from '../auctions.ts';
import { FramesEnded, onTheClockInUse } from '../frames.ts';
import type { Model } from '../models.ts';
import { ModelChosen } from '../options.ts';
import { traitOf } from '../sheet.ts';
import type { D0State, FinalBid } from '../state.ts';
import { addEffort, bestOf, effortOf, type Turn, turnOf } from './measures.ts';
import { settingsOf } from './settings.ts';

export interface Under extends Placed {
  model: Model;
}

export interface Sale extends Under {
  number: number;
  frame: number;
  /** `repeats` is null for a character's first bid of a session. */
  bids: (FinalBid & { repeats: boolean | null })[];
  winner: Id;
  margin: number;
  /** At its end, or before a raise. */
  wasTied: boolean;
}

/** A character that has bid, and so is in the story. */
interface Bidder {
  clock: Id;
  /** In the frame that is running. */
  bid: Set<Id>;
  best?: Id;
  turn?: Turn;
}

export class Played {
  readonly rules: RuleSets = new RuleSets(settingsOf);
  readonly sales: Sale[] = [];
  readonly turns: (Turn & Under)[] = [];
  readonly votes: Vote[] = [];
  /** By character: what it bid in each of its frames, which may be nothing. */
  readonly wishes: Record<Id, Id[][]> = {};
  readonly #models = new Map<Id, Model>();
  readonly #bidders = new Map<Id, Bidder>();

  before(event: TableEvent, state: D0State): void {
    if (FramesEnded.is(event)) this.#endFrame(event, state);
    if (!event.type.startsWith('refresh.')) return;
    const { character } = event.body as { character: Id };
    const [sheet, turn] = [state.characters[character], this.#bidders.get(character)?.turn];
    if (sheet && turn) addEffort(turn, effortOf(sheet, event));
  }

  after(event: TableEvent, state: D0State): void {
    this.rules.see(event);
    if (ModelChosen.is(event)) this.#models.set(event.table, event.body.model);
    if (Announced.is(event)) this.#sell(event, state);
  }

  /** Bids of a frame that never ended are wishes too. */
  finish(): void {
    for (const [id, bidder] of this.#bidders) if (bidder.bid.size > 0) this.#keepWish(id, bidder);
  }

  #keepWish(id: Id, bidder: Bidder): void {
    this.wishes[id] ??= [];
    this.wishes[id].push([...bidder.bid]);
    bidder.bid = new Set();
  }

  #under(state: D0State, clock: Id, table: Id, model: Model): Under {
    return { session: state.sessions[clock] ? clock : null, rules: this.rules.at(table), model };
  }

  #endFrame(event: TableEvent<BodyOf<typeof FramesEnded>>, state: D0State): void {
    const { clock, from } = onTheClockInUse(state, event.body, event);
    for (const id of event.body.saw.cast) {
      const [sheet, bidder] = [state.characters[id], this.#bidders.get(id)];
      const isEndedAlready = (state.clocks[clock]?.reached[id] ?? 0) > from;
      if (!sheet || !bidder || isEndedAlready || ![clock, event.table].includes(bidder.clock)) continue;
      const turn = { ...turnOf(sheet, bidder.bid), ...this.#under(state, clock, event.table, event.body.model) };
      this.turns.push(turn);
      Object.assign(bidder, { clock, turn });
      this.#keepWish(id, bidder);
    }
  }

  #sell({ id, table, body }: TableEvent<BodyOf<typeof Announced>>, state: D0State): void {
    const auction = findAuction(state, body.auction);
    if (auction?.outcome?.id !== id) return;
    const { frame, winner, margin } = body;
    const bids = body.bids.map((bid) => ({ ...bid, repeats: this.#noteBid(bid, auction.clock, state) }));
    const wasTied = auction.round > 0 || (bids.length > 1 && margin === 0);
    const under = this.#under(state, auction.clock, table, this.#models.get(table) ?? 'direct');
    this.sales.push({ ...under, number: this.sales.length + 1, frame, bids, winner, margin, wasTied });
  }

  /** Whether it holds the best trait of the character's last bid. */
  #noteBid({ character, traits }: FinalBid, clock: Id, state: D0State): boolean | null {
    const last = this.#bidders.get(character);
    if (last && last.clock !== clock && last.bid.size > 0) this.#keepWish(character, last);
    const bidder: Bidder = last?.clock === clock ? last : { clock, bid: new Set(), turn: last?.turn };
    this.#bidders.set(character, bidder);
    const spent = traits.flatMap(({ trait, doublings, struck }) =>
      struck === null ? { trait: traitOf(state.characters[character], trait)?.id ?? trait, doublings } : [],
    );
    for (const { trait } of spent) bidder.bid.add(trait);
    const { best } = bidder;
    bidder.best = bestOf(spent) ?? best;
    return best && spent.length > 0 ? spent.some(({ trait }) => trait === best) : null;
  }
}

export const readPlay: Reader<D0State, Played> = function* (log) {
  const played = new Played();
  const standing = [...log.standing];
  let at = 0;
  for (const [event, state] of log.replay()) {
    played.after(event, state);
    played.votes.push(...voteIn(log.state, event, played.rules));
    const next = standing[++at];
    if (next) played.before(next, state);
    yield;
  }
  played.finish();
  return played;
};
