// What the stage and the ST's roster ask of d0.

import { type Action, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import { archetypeOf, type Suggested } from '../../oracle/parts.ts';
import { holderAt } from '../../table/character/holders.ts';
import { wasInPlay } from '../../table/character/record.ts';
import { partLine } from '../../table/stage/one-line.ts';
import type { Pen } from '../../table/stage/pen.ts';
import type { Session } from '../../table/state.ts';
import { inAuction } from './auctions.ts';
import { Declared } from './bids.ts';
import { freeName, makeSheet } from './characters.ts';
import { storytellerOf } from './clock.ts';
import { barToBidding } from './moves.ts';
import { columnAt } from './options.ts';
import { withCharacter } from './sheet.ts';
import { sheetOfPart } from './starters.ts';
import type { D0State, TraitText } from './state.ts';
import { readRun } from './trait-text.ts';
import { addTraits } from './traits.ts';

/** "Brawler ++, Tough (old soldier) / Knows a fence". A slash between spaces begins the next column. */
export const readTraits = (state: D0State, text: string): TraitText[] =>
  text.split(/ \/(?= )(?![^(]*\))/).flatMap((run, at) => readRun(run, columnAt(state, at).id));

/** "Dutch: Brawler ++, Tough", as one of the ST's. */
export const makeFromLine =
  (line: string): Action<D0State> =>
  (state, ...rest) => {
    const [name, traits] = partLine(line);
    return makeSheet(freeName(state, name), null, readTraits(state, traits))(state, ...rest);
  };

const hasCharacter = ({ characters }: D0State, seat: Id | null): boolean =>
  Object.values(characters).some((one) => !one.retired && one.seat === seat);

/** The players who have no character. */
export const uncast = (state: D0State, session: Session | undefined, seat: Id | null): Id[] =>
  (session?.present ?? Object.keys(state.seats)).filter(
    (one) => one !== storytellerOf(state, seat) && !hasCharacter(state, one),
  );

/** Someone of the draw, for a player, or with no seat for the ST. */
export const castPart =
  (part: string, suggested: Suggested, seat: Id | null): Action<D0State> =>
  (state, actor, history) => {
    const { traits, deck } = sheetOfPart(state, part, suggested, actor.roll);
    return makeSheet(freeName(state, suggested.name), seat, traits, { part, deck })(state, actor, history);
  };

/** Someone from the wings goes to a player who has no character. Anyone else's tap is for the ST. */
export const bringOn =
  (part: string, suggested: Suggested): Action<D0State> =>
  (state, actor, history) => {
    const { seat } = actor;
    const hasOwn = seat === storytellerOf(state, seat) || hasCharacter(state, seat);
    return castPart(part, suggested, hasOwn ? null : seat)(state, actor, history);
  };

/** The first release recorded no part, but a face keeps the traits that its character was made with. */
export const isPartTaken = ({ characters }: D0State, part: string): boolean =>
  Object.values(characters).some(
    (one) => one.part === part || plain(one.face.words[1] ?? '') === plain(archetypeOf(part)),
  );

/** Every character of the players who were there. */
export function playersIn(state: D0State, session: Id, time: number): Id[] {
  const { present = [], gm } = state.sessions[session] ?? {};
  return Object.values(state.characters).flatMap((character) => {
    const { seat } = holderAt(state, session, character, time);
    return wasInPlay(character, time) && seat !== null && seat !== gm && present.includes(seat) ? character.id : [];
  });
}

/** Opens an auction with these bidders in it, and nothing bid. */
export const openAmong = (characters: readonly Id[]): Action<D0State> =>
  inAuction(null, (auction) =>
    together(
      ...characters.map((character) =>
        withCharacter(
          character,
          (sheet) => () =>
            barToBidding(sheet, undefined) ?? [Declared.create({ auction, character, text: '', saw: '' })],
        ),
      ),
    ),
  );

export const pen: Pen<D0State> = {
  readSheet(state, line) {
    const [name, traits] = partLine(line);
    return { name, named: true, aim: '', traits: readTraits(state, traits) };
  },
  readTraits,
  character: (line, ...given) => makeFromLine(line)(...given),
  trait: (character, text, state, ...rest) => addTraits(character, readTraits(state, text))(state, ...rest),
};
