// Plays the log again, since the state keeps neither old auctions nor how sheets stood in past frames.
import type { TableEvent } from '../../../log/event.ts';
import type { Id } from '../../../log/ids.ts';
import type { BodyOf } from '../../../log/kind.ts';
import type { Placed, Reader } from '../../../table/playtest/report.ts';
import { RuleSets } from '../../../table/playtest/rule-sets.ts';
import { type Vote, voteIn } from '../../../table/playtest/verdict.ts';
import { stageAt } from '../../../table/sessions.ts';
import { Announced } from '../announce.ts';
import { findAuction } from '../auctions.ts';
import { FramesEnded, onTheClockInUse } from '../frames.ts';
import type { Model } from '../models.ts';
import { ModelChosen } from '../options.ts';
import { traitOf } from '../sheet.ts';
import type { D0State, FinalBid } from '../state.ts';
import { bestOf, countBid, countEffort, countTurn, type Measures, totalOf } from './measures.ts';
import { type Rule, settingsOf } from './settings.ts';

export interface Under extends Placed {
  model: Model;
}

export interface Sale extends Under {
  number: number;
  frame: number;
  bids: FinalBid[];
  /** For each bid. Null for a character's first of a session. */
  repeats: (boolean | null)[];
  winner: Id;
  margin: number;
  /** At its end, or before a raise. */
  wasTied: boolean;
}

/** A character that has bid, and so is in the story. */
interface Bidder {
  clock: Id;
  /** In the frame that is running. */
  bid: Id[];
  best?: Id;
  /** Where its last frame was counted, and so where the refresh after it goes. */
  tally?: Measures;
}

export class Played {
  readonly rules: RuleSets<Rule> = new RuleSets(settingsOf);
  readonly sales: Sale[] = [];
  /** One for each model under each set of rules in each session. */
  readonly tallies = new Map<string, Measures & Under>();
  readonly votes: Vote[] = [];
  /** By character: what it bid in each of its frames, which may be nothing. */
  readonly wishes: Record<Id, Id[][]> = {};
  readonly #models = new Map<Id, Model>();
  readonly #bidders = new Map<Id, Bidder>();

  before(event: TableEvent, state: D0State): void {
    if (FramesEnded.is(event)) this.#endFrame(event, state);
    if (!event.type.startsWith('refresh.')) return;
    const { character } = event.body as { character: Id };
    const [sheet, tally] = [state.characters[character], this.#bidders.get(character)?.tally];
    if (sheet && tally) countEffort(tally, sheet, event);
  }

  after(event: TableEvent, state: D0State): void {
    this.rules.see(event);
    if (ModelChosen.is(event)) this.#models.set(event.table, event.body.model);
    if (Announced.is(event)) this.#sell(event, state);
  }

  /** Bids of a frame that never ended are wishes too. */
  finish(): void {
    for (const [id, bidder] of this.#bidders) if (bidder.bid.length > 0) this.#keepWish(id, bidder);
  }

  #keepWish(id: Id, bidder: Bidder): void {
    this.wishes[id] ??= [];
    this.wishes[id].push(bidder.bid);
    bidder.bid = [];
  }

  #tallyFor(state: D0State, clock: Id, table: Id, model: Model): Measures & Under {
    const [session, rules] = [state.sessions[clock] ? clock : null, this.rules.at(table)];
    const key = `${session} ${rules} ${model}`;
    const tally = this.tallies.get(key) ?? { session, rules, model, ...totalOf([]) };
    this.tallies.set(key, tally);
    return tally;
  }

  #endFrame(event: TableEvent<BodyOf<typeof FramesEnded>>, state: D0State): void {
    const { clock, from } = onTheClockInUse(state, event.body, event);
    let tally: Measures | undefined;
    for (const id of event.body.saw.cast) {
      const [sheet, bidder] = [state.characters[id], this.#bidders.get(id)];
      const isEndedAlready = (state.clocks[clock]?.reached[id] ?? 0) > from;
      if (!sheet || bidder?.clock !== clock || isEndedAlready) continue;
      tally ??= this.#tallyFor(state, clock, event.table, event.body.model);
      countTurn(tally, sheet, bidder.bid);
      bidder.tally = tally;
      this.#keepWish(id, bidder);
    }
  }

  #sell(event: TableEvent<BodyOf<typeof Announced>>, state: D0State): void {
    const { id, table, body } = event;
    const auction = findAuction(state, body.auction);
    if (auction?.outcome?.id !== id) return;
    const { frame, bids, winner, margin } = body;
    // One that was open when a session began goes on in it.
    const clock = auction.clock === table ? stageAt(state, event) : auction.clock;
    const tally = this.#tallyFor(state, clock, table, this.#models.get(table) ?? 'direct');
    const { session, rules, model } = tally;
    const repeats = bids.map((bid) => this.#noteBid(bid, clock, state, tally));
    const wasTied = auction.round > 0 || (bids.length > 1 && margin === 0);
    this.sales.push({
      session,
      rules,
      model,
      number: this.sales.length + 1,
      frame,
      bids,
      repeats,
      winner,
      margin,
      wasTied,
    });
  }

  /** Whether it holds the best trait of the character's last bid. */
  #noteBid({ character, traits }: FinalBid, clock: Id, state: D0State, tally: Measures): boolean | null {
    const last = this.#bidders.get(character);
    if (last && last.clock !== clock && last.bid.length > 0) this.#keepWish(character, last);
    const bidder: Bidder = last?.clock === clock ? last : { clock, bid: [], tally: last?.tally };
    this.#bidders.set(character, bidder);
    const spent = traits.flatMap(({ trait, doublings, struck }) =>
      struck === null ? { trait: traitOf(state.characters[character], trait)?.id ?? trait, doublings } : [],
    );
    for (const { trait } of spent) bidder.bid.push(trait);
    const { best } = bidder;
    bidder.best = bestOf(spent) ?? best;
    return countBid(tally, spent, best);
  }
}

const EVENTS_A_STEP = 50;

export const readPlay: Reader<D0State, Played> = function* (log) {
  const played = new Played();
  const standing = [...log.standing];
  let at = 0;
  for (const [event, state] of log.replay()) {
    played.after(event, state);
    const vote = voteIn(log.state, event, played.rules);
    if (vote) played.votes.push(vote);
    const next = standing[++at];
    if (next) played.before(next, state);
    if (at % EVENTS_A_STEP === 0) yield;
  }
  played.finish();
  return played;
};
