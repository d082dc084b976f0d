// What this game's pages tell. The state keeps only the latest auctions, so they are read from the log.
import type { TableEvent } from '../../log/event.ts';
import { effectId, type Id } from '../../log/ids.ts';
import type { Lore, Scribe } from '../../table/world/lore.ts';
import { Announced } from './announce.ts';
import { CharacterArrived } from './arrival.ts';
import { AuctionOpened } from './auctions.ts';
import { Declared } from './bids.ts';
import { CharacterHanded, CharacterMade } from './characters.ts';
import { ConsequenceRecorded, markOf } from './marks.ts';
import { CharacterNamed, CharacterRenamed } from './names.ts';
import { nameOf, traitsOf } from './sheet.ts';
import type { Auction, D0State, TraitText } from './state.ts';
import { TraitEdited, TraitsAdded } from './traits.ts';

function reads({ name, attributes, removed }: TraitText): string {
  const said = attributes.flatMap(({ text }) => text || []).join(', ');
  return removed ? '' : `${name}${said && ` (${said})`}`;
}

function read(state: D0State, { on, named, played, met, tell, given, trait }: Scribe): void {
  const sessions = new Map<Id, Id>();
  const declared = new Map<string, string>();
  const announced = new Set<Id>();

  on(CharacterMade, ({ name, seat, traits }, { id, makes }) => {
    named(makes, name);
    played(makes, seat);
    met([makes]);
    for (const [at, text] of traits.entries()) given(effectId(id, at), reads(text));
  });
  on(CharacterArrived, ({ character, seat, name, traits }) => {
    if (name) named(character, name.value);
    played(character, seat);
    for (const carried of traits) given(carried.trait, reads(carried.value));
  });
  on(CharacterNamed, ({ character, name }) => named(character, name));
  on(CharacterRenamed, ({ character, name }) => named(character, name));
  on(CharacterHanded, ({ character, seat }) => played(character, seat));
  on(TraitsAdded, ({ character, traits }, { id }) =>
    traits.map((text, at) => trait(character, effectId(id, at), reads(text))),
  );
  on(TraitEdited, (body) => trait(body.character, body.trait, reads(body.value)));
  on(ConsequenceRecorded, ({ character, text }, { id }) => {
    if (markOf(state.characters[character], id)?.id === id) tell(character, { kind: 'mark', words: text });
  });
  on(AuctionOpened, ({ clock }, { makes }) => sessions.set(makes, clock));
  on(Declared, ({ auction, character, text, saw }) => text !== saw && declared.set(auction + character, text));
  on(Announced, ({ auction, bids, winner }) => {
    if (announced.has(auction)) return;
    announced.add(auction);
    const session = sessions.get(auction);
    const bidders = [...new Set([winner, ...bids.map(({ character }) => character)])];
    const names = bidders.map((id) => nameOf(state, id));
    met(bidders, session);
    for (const { character, sacrifices } of bids) {
      const words = declared.get(auction + character) ?? '';
      tell(character, { kind: 'auction', words, names, other: bidders.find((id) => id !== character) }, session);
      for (const { text, trait: lost, doublings } of sacrifices) {
        if (doublings !== null) tell(character, { kind: doublings ? 'sacrificed' : 'spared', words: text }, session);
        if (doublings && lost) trait(character, lost, '', session);
      }
    }
  });
}

function withPast(state: D0State, standing: readonly TableEvent[]): D0State {
  if (Object.keys(state.past).length === 0) return state;
  const old = new Map<Id, Auction>();
  for (const event of standing) {
    if (AuctionOpened.is(event) && state.past[event.makes]) {
      const auctions: Auction[] = [];
      AuctionOpened.apply({ ...state, auctions, past: {} }, event.body, event);
      for (const auction of auctions) old.set(auction.id, auction);
    } else if (Declared.is(event) && event.body.text) {
      const { auction, character, text: declared } = event.body;
      const nothing = { traits: [], sacrifices: [], bound: [], envelopes: [], reply: null };
      old.get(auction)?.bids.unshift({ character, declared, stays: true, ...nothing });
    } else if (Announced.is(event)) {
      const { auction: id, bids, winner, margin } = event.body;
      const auction = old.get(id);
      if (!auction || auction.outcome) continue;
      auction.outcome = { id: event.id, bids, winner, margin, envelopes: [] };
      auction.weighed = event.time;
    }
  }
  return { ...state, auctions: [...old.values(), ...state.auctions] };
}

export const d0Lore: Lore<D0State> = {
  read,
  withPast,
  people: (state) =>
    Object.values(state.characters).map((sheet) => {
      const traits = traitsOf(sheet).flatMap(({ value, lost }) => (lost ? [] : value.name));
      return { id: sheet.id, seat: sheet.seat, name: sheet.name, aim: '', traits };
    }),
};
