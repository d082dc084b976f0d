import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import { type Action, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, eventType, type Kind, need } from '../../log/kind.ts';
import { decoded, say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, versionsOf } from '../../log/versions.ts';
import type { SheetRules } from '../game.ts';
import { sessionOf, stageAt } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { noticeIfRetired, reviseWords } from './edits.ts';
import { hold, isRunning } from './holders.ts';
import { type Character, type DeckTrait, type TraitText, WORDS, type Words } from './record.ts';

export interface NewCharacter<Text extends TraitText = TraitText> {
  name: string;
  named: boolean;
  seat: Id | null;
  aim: string;
  traits: Text[];
  part?: string;
  deck?: DeckTrait[];
  saw?: { stage: Id };
}

export const deckTraits = field.list(v.object({ name: field.name, id: field.name, emblem: v.optional(field.name) }));

export const CharacterMade = eventType<NewCharacter>('character.make');

/** With no holder and nothing written. */
export const blankCharacter = (id: Id, stage: Id): Character<never> => ({
  id,
  name: firstVersion(id, ''),
  named: false,
  aim: firstVersion(id, ''),
  wordings: [],
  pronouns: '',
  face: { words: [] },
  part: '',
  traits: [],
  deck: [],
  outdated: [],
  seat: null,
  left: false,
  holders: [],
  stage,
  retired: null,
  aside: false,
  played: null,
  merged: false,
});

/** Of two sheets that were merged, the one that stays has its words shown, and nothing on the other is lost. */
function writeFirst(character: Character, field: Words, text: string, { id, makes, time }: TableEvent): void {
  const held = character[field];
  const shows = !held.value || (id === makes && text !== '');
  // A merge renames the first version in every edit that replaces it, so it goes by the merged id here too.
  const made = { version: makes, value: text };
  const other = shows ? { version: held.version, value: held.value } : made;
  if (shows) Object.assign(held, made);
  if (other.value && plain(other.value) !== plain(held.value)) held.rivals.push(other);
  if (shows) character.wordings.push({ field, text, time });
  else if (text) character.wordings.unshift({ field, text, time });
}

const characterMade = <State extends TableState>(sheets: SheetRules<State>): Kind<State, NewCharacter> =>
  defineKind({
    type: CharacterMade.type,
    label: say('kind.character.make'),
    schema: v.object({
      name: field.text(field.LIMITS.name),
      named: v.boolean(),
      seat: v.nullable(field.id),
      aim: field.words,
      traits: field.list(sheets.trait),
      part: v.optional(field.words),
      deck: v.optional(deckTraits),
      saw: v.optional(v.object({ stage: field.id })),
    }),
    apply(state: State, body: NewCharacter, event): void {
      const { id, makes } = event;
      const twin = state.characters[makes];
      // Its card came first, at a release that let a wrong clock put the arrival before the making.
      if (twin?.traits.some((trait) => trait.id.startsWith(`${id}:`))) return;
      state.characters[makes] ??= sheets.extend(blankCharacter(makes, body.saw?.stage ?? stageAt(state, event)));
      const character = need(state.characters[makes]);
      character.merged = !!twin;
      character.part ||= body.part ?? '';
      character.deck.push(...(body.deck ?? []));
      for (const words of WORDS) writeFirst(character, words, body[words], event);
      if (!twin || id === makes) {
        character.named = body.named;
        character.face.words = [body.name, ...body.traits.map(({ name }) => name)];
        for (const { emblem } of body.deck ?? []) if (emblem) character.face.emblem ??= emblem;
        hold(character, { seat: body.seat, left: false }, event);
      }
      sheets.addTraits(state, character, body.traits, event);
    },
  });

export const CharacterWritten = defineKind({
  type: 'character.write',
  label: say('kind.character.write'),
  schema: v.object({
    character: field.id,
    field: v.picklist(WORDS),
    text: field.words,
    /** Without it, every version is replaced. */
    replaces: v.optional(field.list(field.id)),
  }),
  scope: ({ character }) => character,
  apply(state: TableState, { character: id, field, text, replaces }, event): void {
    const character = need(state.characters[id]);
    reviseWords(
      state,
      character,
      field,
      { version: event.id, value: text },
      replaces ?? versionsOf(character[field]),
      event,
    );
  },
});

export const CharacterHanded = defineKind({
  type: 'character.hand',
  label: say('kind.character.hand'),
  schema: v.object({ character: field.id, seat: v.nullable(field.id) }),
  scope: ({ character }) => character,
  apply(state: TableState, { character: id, seat }, event): void {
    const character = need(state.characters[id]);
    hold(character, { seat, left: false }, event);
    character.named ||= !isRunning(state, seat);
    character.aside = false;
  },
});

export const CharacterRetired = defineKind({
  type: 'character.retire',
  label: say('kind.character.retire'),
  schema: v.object({ character: field.id, retired: v.boolean(), saw: v.optional(v.nullable(field.id)) }),
  scope: ({ character }) => character,
  effect: ({ character, retired, saw }) => `retire ${character} ${retired} ${saw}`,
  apply(state: TableState, { character: id, retired, saw }, event): void {
    const character = need(state.characters[id]);
    Object.assign(character, { retired: retired ? event.id : null, retiredAt: event.time, aside: false });
    if (saw !== undefined && character.played !== saw) noticeIfRetired(state, character);
  },
});

export const characterKinds = <State extends TableState>(sheets: SheetRules<State>): Kind<State>[] => [
  characterMade(sheets),
  CharacterWritten,
  CharacterHanded,
  CharacterRetired,
];

export const faultOf = ({ message }: { message: string }): Refusal =>
  refuse('invalid', decoded(message) ?? say('character.invalid'));

function checkName(name: string): Refusal | undefined {
  const issue = v.safeParse(field.name, name).issues?.[0];
  return issue && { ...faultOf(issue), refused: 'name' };
}

/** What someone writes to make a character. A null name is to be given later. */
export interface NewSheet<Text extends TraitText = TraitText>
  extends Pick<NewCharacter<Text>, 'traits' | 'part' | 'deck'> {
  name: string | null;
  named?: boolean;
  aim?: string;
}

export const makeCharacter =
  ({ name, named, aim = '', traits, part, deck }: NewSheet, seat: Id | null, id?: Id): Action<TableState> =>
  (state, actor, { table }) => {
    const made = {
      ...{ name: name ?? '', named: named ?? (name !== null || !isRunning(state, seat)), seat, aim, traits },
      ...(part && { part }),
      ...(deck?.length && { deck }),
      saw: { stage: sessionOf(state, actor.seat)?.id ?? table },
    };
    return (name !== null && checkName(name)) || [CharacterMade.create(made, id)];
  };

export const GONE: Refusal = refuse('no-character', say('character.gone'));

/** `replaces` is what the editor showed when it opened, if that may no longer be what the sheet has. */
export const writeOnSheet =
  (character: Id, field: Words, text: string, replaces?: Id[]): Action<TableState> =>
  (state) => {
    const held = state.characters[character]?.[field];
    if (!held) return GONE;
    const written = { character, field, text, replaces: replaces ?? versionsOf(held) };
    return (field === 'name' && checkName(text)) || [CharacterWritten.create(written)];
  };

export const handOver =
  (character: Id, seat: Id | null): Action<TableState> =>
  (state) =>
    state.characters[character] ? [CharacterHanded.create({ character, seat })] : GONE;

export const retire =
  (character: Id, retired: boolean): Action<TableState> =>
  (state) => {
    const saw = state.characters[character]?.played;
    return saw === undefined ? GONE : [CharacterRetired.create({ character, retired, saw })];
  };
