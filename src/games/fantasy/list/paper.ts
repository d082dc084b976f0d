import { type Action, refuse } from '../../../table/gate.ts';
import type { Id } from '../../../table/ids.ts';
import type { Draft } from '../../../table/kind.ts';
import { SeatAdded } from '../../../table/seats.ts';
import { plain } from '../../../table/words.ts';
import { CharacterMade } from '../characters.ts';
import type { FantasyState } from '../state.ts';
import { EntriesAdded } from './by-hand.ts';

export interface PaperLine {
  line: number;
  character: string;
  /** Empty where the line does not say. */
  player: string;
  crossed: boolean;
}

const BULLET = /^(?:[-–—*•·]|#?\d+[.):]?(?=\s)|\d+[.)])\s*/;
const STRUCK = /^(?:~+(.+?)~+|(?:\[x\]|[x✗✘])\s+(.+))$/;
const BRACKETED = /^(.+?)\s*[([（]([^()[\]]*)[)\]）][.,;]?$/;
const SEPARATED = /^(.+?)(?:\s*[\t;:,/|]\s*|\s+[-–—]\s+)([^\t;:,/|]*)$/;
const HEADING = /^(?:#*\s*(?:the )?list:?|(?:character|name)\W+player\W*)$/i;

const unquoted = (text = ''): string =>
  text
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim();

/** Reads "Kisfal (Aino)" a line, however it is numbered or punctuated. An "x " in front, or ~tildes~, crosses it off. */
export function readPaperList(text: string): PaperLine[] {
  return text.split(/\r\n?|\n/).flatMap((written, at) => {
    const bare = written.trim().replace(BULLET, '');
    if (!/[\p{L}\p{N}\p{So}]/u.test(bare) || HEADING.test(bare)) return [];
    const struck = STRUCK.exec(bare);
    const entry = struck?.[1] ?? struck?.[2] ?? bare;
    const [, character = entry, player] = BRACKETED.exec(entry) ?? SEPARATED.exec(entry) ?? [];
    return [{ line: at + 1, character: unquoted(character), player: unquoted(player), crossed: struck !== null }];
  });
}

/** Adds a paper List below this one, with a seat for each new player and an empty sheet for each new character. */
export const typeInList =
  (text: string): Action<FantasyState> =>
  (state, actor) => {
    const lines = readPaperList(text);
    if (lines.length === 0) return refuse('empty', 'Type one entry a line, such as “Kisfal (Aino)”.');
    const seats = new Map(Object.values(state.seats).map(({ id, name }) => [plain(name), id]));
    const known = Object.values(state.characters)
      .filter(({ named, retired }) => named && !retired)
      .map(({ id, name, seat }) => ({ id, name: plain(name.value), seat }));
    const drafts: Draft[] = [];

    const seatFor = (name: string): Id => {
      const id = seats.get(plain(name)) ?? actor.newId();
      if (!seats.has(plain(name))) drafts.push(SeatAdded.draft({ name }, id));
      seats.set(plain(name), id);
      return id;
    };
    const entries: { character: Id; crossed: boolean }[] = [];
    for (const { line, character: name, player, crossed } of lines) {
      const isGms = plain(player) === 'gm' && !seats.has('gm');
      const seat = isGms ? actor.seat : player ? seatFor(player) : null;
      const matches = known.filter((held) => held.name === plain(name) && (seat === null || held.seat === seat));
      let character = seat !== null || matches.length === 1 ? matches[0]?.id : undefined;
      if (!character) {
        if (!seat) return refuse('no-player', `Line ${line}: who plays ${name}? Write it as “${name} (their name)”.`);
        character = actor.newId();
        known.push({ id: character, name: plain(name), seat });
        drafts.push(CharacterMade.draft({ name, named: true, npc: isGms, seat, strives: '', traits: [] }, character));
      }
      entries.push({ character, crossed });
    }
    return [...drafts, EntriesAdded.draft({ entries })];
  };
