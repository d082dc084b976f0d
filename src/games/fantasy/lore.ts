// What this game's pages tell.
import { effectId, type Id } from '../../log/ids.ts';
import type { Lore, Scribe } from '../../table/world/lore.ts';
import { CharacterHanded, CharacterMade, CharacterWritten } from './characters.ts';
import { LoserNamed, SuggestionAnswered } from './conflict/answers.ts';
import { ConflictOpened } from './conflict/members.ts';
import { shareOf } from './conflict/state.ts';
import { CharacterAdopted } from './heirs/adoption.ts';
import { CharactersCarried } from './heirs/carried.ts';
import { isCrossed } from './list/entries.ts';
import { CharactersReturned } from './opening/returning.ts';
import { CharacterCast } from './opening/roles.ts';
import { type FantasyState, playerCalled, storedName, type TraitText, traitsOf } from './state.ts';
import { TraitWritten } from './traits.ts';
import { VisitorArrived } from './visit/visit.ts';

const reads = ({ name, value, removed }: Omit<TraitText, 'removed'> & { removed?: boolean }): string =>
  removed ? '' : `${name} ${value}`;

type Namer = (state: FantasyState, character: Id) => string;

function read(state: FantasyState, { on, named, played, met, tell, given, trait }: Scribe, nameOf: Namer): void {
  const cast = (session: string, character: string): unknown =>
    state.openings[session]?.roles.some((role) => role.character === character) && met([character], session);

  on(CharacterMade, ({ name, seat, traits }, { id, makes }) => {
    named(makes, name);
    played(makes, seat);
    met([makes]);
    for (const [at, text] of traits.entries()) given(effectId(id, at), reads(text));
  });
  on(VisitorArrived, ({ seat, characters }) => {
    for (const { id, words, traits } of characters) {
      played(id, seat);
      for (const { part, text } of words) if (part === 'name') named(id, text);
      for (const carried of traits) given(carried.trait, reads(carried.value));
    }
  });
  on(CharactersCarried, ({ characters }) => {
    for (const carried of characters.flatMap(({ traits }) => traits)) given(carried.trait, reads(carried.value));
  });
  on(CharacterWritten, ({ character, part, text }) => part === 'name' && named(character, text));
  on(LoserNamed, ({ character, name }) => named(character, name));
  on(CharacterHanded, ({ character, seat }) => played(character, seat));
  on(CharacterAdopted, ({ session, character, seat }) => {
    played(character, seat);
    cast(session, character);
  });
  on(CharacterCast, ({ session, character }) => cast(session, character));
  on(CharactersReturned, ({ session, back }) => back.map(({ character }) => cast(session, character)));
  on(TraitWritten, (body, { id }) => trait(body.character, body.trait ?? id, reads(body.value)));
  on(ConflictOpened, (_, { makes }) => {
    const conflict = state.conflicts[makes];
    const members = conflict?.members.map(({ character }) => character) ?? [];
    if (!conflict?.sameAs) met(members, conflict?.session);
  });
  on(SuggestionAnswered, ({ conflict: id, by, target, reply, change }, event) => {
    const { outcome, session, sameAs } = state.conflicts[id] ?? {};
    const share = outcome && shareOf(outcome, by, target);
    if (sameAs || share?.answer?.event !== event.id) return;
    const kind = reply === 'accept' ? 'accepted' : 'refused';
    const words = share.suggestion?.value.words ?? '';
    const names = [nameOf(state, by), nameOf(state, target)];
    tell(by, { kind, words, names, other: target }, session);
    tell(target, { kind, words, names, other: by }, session);
    if (change) trait(target, change.trait, reads(change), session);
  });
}

export const loreBy = (nameOf: Namer): Lore<FantasyState> => ({
  read: (state, scribe) => read(state, scribe, nameOf),
  people(state) {
    const roles = Object.values(state.openings).flatMap((opening) => opening.roles.filter(({ part }) => part));
    const parts = new Map(roles.map(({ character, part }) => [character, part]));
    return Object.values(state.characters)
      .filter(({ named, name }) => named && name.value)
      .map((sheet) => {
        const { id, seat, name, strives } = sheet;
        const traits = traitsOf(sheet).map(({ value }) => reads(value));
        return { id, seat, name: name.value, aim: strives.value, part: parts.get(id), traits };
      });
  },
  list: (state) =>
    state.list.map(({ id, character }) => ({
      character,
      name: nameOf(state, character),
      crossed: isCrossed(state, id),
    })),
});

/** For pages that are written into events, in no language: a character with no name goes by its player's. */
export const carriedLore: Lore<FantasyState> = loreBy(
  (state, id) => state.characters[id]?.name.value || storedName(playerCalled(state, id)),
);
