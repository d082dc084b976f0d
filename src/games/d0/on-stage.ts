// What the stage and the ST's roster ask of d0.

import { type Action, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import { archetypeOf, type Suggested } from '../../oracle/parts.ts';
import { partLine } from '../../table/stage/one-line.ts';
import { inAuction } from './auctions.ts';
import { Declared } from './bids.ts';
import { freeName, makeCharacter } from './characters.ts';
import { barToBidding } from './moves.ts';
import { withCharacter } from './sheet.ts';
import type { D0State, TraitText } from './state.ts';
import { readRun } from './trait-text.ts';

const firstColumn = ({ columns }: D0State): string => columns[0]?.id ?? 'primary';

/** "Brawler ++, Tough (old soldier)". */
export const readTraits = (state: D0State, text: string): TraitText[] => readRun(text, firstColumn(state));

/** "Dutch: Brawler ++, Tough", as one of the ST's. */
export const makeFromLine =
  (line: string): Action<D0State> =>
  (state, ...rest) => {
    const [name, traits] = partLine(line);
    return makeCharacter(freeName(state, name), null, readTraits(state, traits))(state, ...rest);
  };

/** What they are in the draw comes first, with one attribute. `told` is the part as the table reads it. */
export const makeFromPart =
  (part: string, { name, traits }: Suggested, seat: Id | null, told: string = part): Action<D0State> =>
  (state, ...rest) => {
    const sheet = [archetypeOf(told), ...traits].map((trait, at) => ({
      name: trait,
      column: firstColumn(state),
      attributes: at === 0 ? [{ says: null, text: '' }] : [],
      removed: false,
    }));
    return makeCharacter(freeName(state, name), seat, sheet, part)(state, ...rest);
  };

/** An earlier release records no part, but a face keeps the traits that its character was made with. */
export const isPartTaken = ({ characters, faces }: D0State, part: string): boolean =>
  Object.values(characters).some((character) => character.part === part) ||
  Object.values(faces).some(({ words }) => plain(words[1] ?? '') === plain(archetypeOf(part)));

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
