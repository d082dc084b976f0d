import type { Id } from '../../log/ids.ts';
import { type Character, isInPlay } from '../character/record.ts';
import type { GameRules } from '../game.ts';
import { openSessions } from '../sessions.ts';
import type { Session, TableState } from '../state.ts';
import { COLOURS, type Colour } from './emblems.ts';
import { colourAfter, lookOf } from './face.ts';

/** Oldest first, so that nobody's colour changes when someone new comes on. In a crowd, today's story goes first. */
function castOf(state: TableState, game: GameRules, session: Session | undefined): Character[] {
  const here = Object.values(state.characters).filter(
    (sheet) => isInPlay(sheet) && (!session || sheet.seat === null || session.present.includes(sheet.seat)),
  );
  if (!session || here.length <= COLOURS.length) return here;
  const { id } = session;
  const today = new Set([...game.castIn(state, id, Infinity), ...game.moments(state, id).flatMap(({ who }) => who)]);
  const isOn = (sheet: Character): boolean => today.has(sheet.id) || sheet.stage === id;
  return here.sort((a, b) => +isOn(b) - +isOn(a));
}

/** The colours shown in place of default ones that someone else in the session has. A chosen colour always stands. */
export function standInColours(state: TableState, game: GameRules): Record<Id, Colour> {
  const running = openSessions(state);
  const given: Record<Id, Colour> = {};
  for (const session of running.length > 0 ? running : [undefined]) {
    const cast = castOf(state, game, session);
    const taken = new Set(cast.map(({ face }) => face.colour));
    for (const { id, face } of cast) {
      if (face.colour) continue;
      const own = lookOf(state, id).colour;
      const free = COLOURS.map((_, step) => colourAfter(own, step)).find((colour) => !taken.has(colour));
      if (!free) break;
      taken.add(free);
      if (free !== own) given[id] = free;
    }
  }
  return given;
}
