// A sheet as a GM jots it down: "Vesna: poisoner 5, proud 3, wants the throne".

import { type Action, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { archetypeOf, type Suggested, traitsOfPart } from '../../oracle/parts.ts';
import { writeOnSheet } from '../../table/character/events.ts';
import { sessionOf } from '../../table/sessions.ts';
import { partLine } from '../../table/stage/one-line.ts';
import type { Pen } from '../../table/stage/pen.ts';
import { CharacterCast } from './opening/roles.ts';
import type { Written } from './sheets.ts';
import { makeSheet } from './sheets.ts';
import type { FantasyState } from './state.ts';
import { addTrait } from './traits.ts';
import { typeTrait } from './typed-trait.ts';

type Trait = Written['traits'][number];

/** For what someone of the draw is, and then for what the deck suggests. */
const PART_VALUES = [4, 3, 2] as const;
const UNSTATED = 3;
const AIM = /^(wants|strives|haluaa|tahtoo|tavoittelee) .*[^\d)]$/i;
/** "the guards" is what they are called, and no name. "The Owl" is one. */
const NAMELESS = /^([Tt]he|[Aa]n?|[Ss]ome) \p{Ll}/u;
/** A first capital tells nothing, since a phone's keyboard adds it. */
const LATER_CAPITAL = /.\p{Lu}/u;

export function readTrait(text: string, unstated = UNSTATED): Trait {
  const { name, value } = typeTrait({ name: '', value: unstated }, text.trim());
  return { name, value };
}

export function readLine(line: string): Written & { name: string; aim: string } {
  const [head, rest] = partLine(line);
  const parts = rest.split(/[,;\n]/).flatMap((part) => part.trim() || []);
  // "the guards 4" and "vartijat 4" say what they are, as a trait does, and not who.
  const alone = readTrait(head);
  const isTrait = alone.name !== head && !line.includes(':');
  const name = isTrait ? alone.name : head;
  const traits = parts.filter((part) => !AIM.test(part)).map((part) => readTrait(part));
  return {
    name,
    named: !NAMELESS.test(name) && (!isTrait || LATER_CAPITAL.test(name)),
    aim: parts.filter((part) => AIM.test(part)).join(', '),
    traits: isTrait ? [{ ...alone, name: archetypeOf(name) }, ...traits] : traits,
  };
}

export function sheetOfPart(part: string, suggested: Suggested): Written {
  const { traits, deck } = traitsOfPart(part, suggested);
  const read = (text: string, at: number): Trait =>
    at ? readTrait(text, PART_VALUES[at] ?? 1) : { name: text, value: PART_VALUES[0] };
  return { name: suggested.name, deck, traits: traits.map(read) };
}

/** One of the GM's, who is in the session's story from now on. Between sessions it is `seat`'s. */
export const makeFromLine =
  (session: Id | undefined, seat: Id, line: string): Action<FantasyState> =>
  (state, actor, history) => {
    const character = actor.newId();
    const made = makeSheet(readLine(line), state.sessions[session ?? '']?.gm ?? seat, character);
    const cast = session ? [CharacterCast.create({ session, character, part: '' })] : [];
    return together(made, () => cast)(state, actor, history);
  };

export const pen: Pen<FantasyState> = {
  readSheet(_, line) {
    const { name, named = true, aim, traits } = readLine(line);
    return { name, named, aim, traits: traits.map((trait) => ({ ...trait, removed: false })) };
  },
  readTraits: (_, text) => [{ ...readTrait(text), removed: false }],
  character: (line, state, actor, history) =>
    makeFromLine(sessionOf(state, actor.seat)?.id, actor.seat ?? '', line)(state, actor, history),
  trait(character, text, ...given) {
    const { name, value } = readTrait(text);
    return addTrait(character, name, value)(...given);
  },
  aim: (character, text, ...given) => writeOnSheet(character, 'aim', text)(...given),
};
