import { LIMITS } from '../../../log/fields.ts';
import { type Action, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { NewEvent } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { plain } from '../../../log/text.ts';
import { CharacterMade } from '../../../table/character/events.ts';
import { gmOf } from '../../../table/character/holders.ts';
import { SeatAdded } from '../../../table/seats.ts';
import { hostOf, sessionOf } from '../../../table/sessions.ts';
import type { FantasyState } from '../state.ts';
import { EntriesAdded } from './by-hand.ts';
import { type PaperRole, readPaperList } from './paper-lines.ts';

export { readPaperList };

/** Adds a paper List below this one, with a seat for each new player and an empty sheet for each new character. */
export const typeInList =
  (text: string, chosen?: Record<string, PaperRole>): Action<FantasyState> =>
  (state, actor) => {
    const lines = readPaperList(text, chosen);
    if (lines.length === 0) return refuse('empty', say('list.paper.empty'));
    if (lines.length > LIMITS.items)
      return refuse('too-many', say('list.paper.too-many', { n: lines.length, limit: LIMITS.items }));
    const gm = gmOf(state, sessionOf(state, actor.seat)?.id) ?? gmOf(state, undefined) ?? hostOf(state) ?? null;
    const gms = Object.values(state.sessions).flatMap((session) => session.gms.map(({ seat }) => seat));
    const seats = new Map(Object.values(state.seats).map(({ id, name }) => [plain(name), id]));
    const known = Object.values(state.characters)
      .filter(({ named, retired }) => named && !retired)
      .map(({ id, name, seat }) => ({ id, name: plain(name.value), seat }));
    const drafts: NewEvent[] = [];

    const seatFor = (name: string): Id => {
      const id = seats.get(plain(name)) ?? actor.newId();
      if (!seats.has(plain(name))) drafts.push(SeatAdded.create({ name }, id));
      seats.set(plain(name), id);
      return id;
    };
    const entries: { character: Id; crossed: boolean }[] = [];
    for (const { line, character: name, player, crossed } of lines) {
      if (!name) return refuse('no-character', say('list.paper.no-character', { line, player }));
      const isGms =
        /^(the )?(gm|game ?master|npc|pj|pelinjohtaja)$/.test(plain(player).replaceAll('.', '')) &&
        !seats.has(plain(player));
      const seat = isGms ? gm : player ? seatFor(player) : null;
      const key = plain(name);
      // GMs take turns, so one of their characters may still be with an earlier one.
      const matches = known.filter(
        (held) => held.name === key && (!player || held.seat === seat || (isGms && gms.includes(held.seat))),
      );
      let character = seat !== null || matches.length === 1 ? matches[0]?.id : undefined;
      if (!character) {
        if (!seat) return refuse('no-player', say('list.paper.no-player', { line, name }));
        character = actor.newId();
        known.push({ id: character, name: key, seat });
        drafts.push(CharacterMade.create({ name, named: true, seat, aim: '', traits: [] }, character));
      }
      entries.push({ character, crossed });
    }
    return [...drafts, EntriesAdded.create({ entries })];
  };
