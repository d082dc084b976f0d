// The one event that lets a snapshot in. What is here already is left alone, unless the snapshot knows better.
import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, eventType, type Kind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, type Versioned, versionsOf } from '../../log/versions.ts';
import { outdate, reviseWords, STAMP_LENGTH, stampOf, versionStamp } from '../character/edits.ts';
import { blankCharacter } from '../character/events.ts';
import { hold } from '../character/holders.ts';
import { type Character, traitsOf, WORDS } from '../character/record.ts';
import type { SheetRules } from '../game.ts';
import { stageAt } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { type PackedCharacter, type PackedPage, type Snapshot, snapshotFields } from './snapshot.ts';

export interface Arrival extends Snapshot {
  /** The other table's name. A card names none. */
  from: string;
  /** A card's character goes to `seat`. What a table inherits is left to the world, and cannot be undone. */
  by: 'card' | 'inheritance';
  seat: Id | null;
  /** The characters and items that were new to this table. Whatever names one rests on this event. */
  fresh: Id[];
  /** Items that have ended over there. Only earlier releases named them. */
  ended?: Id[];
  saw?: { stage: Id };
}

/** Characters keep the ids and versions that they have at home. A card's event comes after all that its table had seen. */
export const SnapshotArrived = eventType<Arrival>('snapshot.arrive');

export function unpackPage(state: TableState, { page, version, emblem, colour, unlinked, picture }: PackedPage): void {
  const { id, form, topic, name, words: text } = page;
  // A deal renews the copies that a table was planned with, but for words that were edited there.
  const copy = state.convention.origin && state.pages[id]?.past ? state.pages[id] : undefined;
  if (!copy && (state.characters[id] || state.pages[id] || state.notes[id])) return;
  if (picture) state.pictures.on[id] ??= { ...picture };
  const isNote = form !== 'character';
  const isEdited = copy?.words && copy.words.value !== copy.past?.words;
  const words = isEdited ? copy.words : isNote || !text ? null : firstVersion(version, text);
  state.pages[id] = { names: [], unlinked: [...unlinked], ...copy, words, past: page };
  const note = { topic, title: form === 'note' ? name : '', text, removed: false };
  if (!isNote) state.pages[id].face = { words: [name], emblem, colour };
  else if (!state.notes[id]?.titles.length)
    state.notes[id] = { id, author: null, stage: '', titles: [], ...firstVersion(version, note) };
}

const stampsIn = ({ outdated }: PackedCharacter): string[] =>
  outdated.match(new RegExp(`.{${STAMP_LENGTH}}`, 'g')) ?? [];

function unpackSheet<State extends TableState>(
  state: State,
  sheets: SheetRules<State>,
  character: Character,
  packed: PackedCharacter,
  event: TableEvent,
): void {
  const stamp = (field: Id, version: Id): string => versionStamp(character.id, field, version);
  const [ours, theirs] = [new Set(character.outdated), new Set(stampsIn(packed))];
  const replaced = (field: Id, held?: Versioned<unknown>): Id[] =>
    held ? versionsOf(held).filter((version) => theirs.has(stamp(field, version))) : [];

  for (const field of WORDS) {
    const [held, next] = [character[field], packed[field]];
    if (!next || ours.has(stamp(field, next.version))) continue;
    // Two sheets that were merged share their first version, but not always its words.
    const isHeld = [held, ...held.rivals].some(
      ({ version, value }) => version === next.version && (!next.value || plain(value) === plain(next.value)),
    );
    if (!isHeld) reviseWords(state, character, field, next, held.value ? replaced(field, held) : [held.version], event);
  }

  const held = new Set(character.traits.flatMap((trait) => versionsOf(trait).map((one) => stamp(trait.id, one))));
  for (const { id, version, value } of packed.traits) {
    const trait = sheets.findTrait(character, id);
    if (held.has(stamp(id, version)) || ours.has(stamp(id, version)) || (value.removed && !trait)) continue;
    // The first version of a copy that it was merged with is outgrown too.
    const first = trait && trait.id !== id && version !== character.id ? [character.id] : [];
    sheets.putTrait(state, character, id, { version, value }, [...first, ...replaced(trait?.id ?? id, trait)]);
  }

  const sent = new Set(packed.traits.map(({ id }) => sheets.findTrait(character, id)?.id));
  for (const trait of packed.isPartial ? [] : traitsOf(character)) {
    // It keeps its version, so that an edit which restores it over there replaces this.
    if (!sent.has(trait.id) && !trait.lost && theirs.has(stamp(trait.id, trait.version)))
      trait.value = { ...trait.value, removed: true };
  }
}

function unpackCharacter<State extends TableState>(
  state: State,
  sheets: SheetRules<State>,
  packed: PackedCharacter,
  { by, seat, saw }: Arrival,
  event: TableEvent,
): void {
  const { id, name, aim, traits, look, pronouns = '', left, deck = [] } = packed;
  const isNew = !state.characters[id];
  state.characters[id] ??= sheets.extend(blankCharacter(id, saw?.stage ?? stageAt(state, event)));
  const character = need(state.characters[id]);
  if (isNew) {
    const words = [name, aim].flatMap((one) => one?.value ?? []).concat(traits.map(({ value }) => value.name));
    Object.assign(character, { named: true, pronouns, face: { ...(state.pages[id]?.face ?? { words }), ...look } });
    character.wordings.push({ field: 'aim', text: aim?.value ?? '', time: event.time });
  }
  if (by === 'card' && (isNew || !packed.keepsHolder)) hold(character, { seat, left: character.left }, event);
  else if (isNew && left) {
    hold(character, { seat: left.seat, left: true }, event);
    character.leftBy = left.by;
  }
  character.deck.push(...deck.filter((one) => !character.deck.some(({ name }) => name === one.name)));
  unpackSheet(state, sheets, character, packed, event);
}

export function unpack<State extends TableState>(
  state: State,
  sheets: SheetRules<State>,
  arrival: Arrival,
  event: TableEvent,
): void {
  const { seat, characters, items, pages, ended = [] } = arrival;
  if (seat) need(state.seats[seat]);
  for (const page of pages) unpackPage(state, page);
  for (const packed of characters) unpackCharacter(state, sheets, packed, arrival, event);
  if (characters.length + items.length + ended.length === 0) return;

  const isOutdated = (character: Id, id: Id): boolean => !!state.characters[character]?.outdated.includes(stampOf(id));
  const here = sheets.items(state, Object.keys(state.characters));
  const known = new Set(here.map(({ item }) => item.id));
  for (const item of items)
    if (!known.has(item.id) && !isOutdated(item.character, item.id)) sheets.addItem(state, item, event);
  const theirs = new Map(characters.map((packed) => [packed.id, new Set(stampsIn(packed))]));
  for (const { item, isOver } of here) {
    // One that was restored here after that news first came stays restored.
    const hasEnded = theirs.get(item.character)?.has(stampOf(item.id)) && !isOutdated(item.character, item.id);
    if (!isOver && (hasEnded || ended.includes(item.id))) sheets.endItem(state, item, event);
  }
  for (const [id, stamps] of theirs) outdate(need(state.characters[id]), [...stamps]);
}

export const snapshotArrived = <State extends TableState>(sheets: SheetRules<State>): Kind<State, Arrival> =>
  defineKind({
    type: SnapshotArrived.type,
    label: say('kind.snapshot.arrive'),
    schema: v.object({
      ...snapshotFields(sheets),
      from: field.text(field.LIMITS.name),
      by: v.picklist(['card', 'inheritance']),
      seat: v.nullable(field.id),
      fresh: field.list(field.effect),
      ended: v.optional(field.list(field.effect)),
      saw: v.optional(v.object({ stage: field.id })),
    }),
    permanent: ({ by }: Arrival) => by === 'inheritance',
    introduces: ({ fresh }: Arrival) => fresh,
    apply: (state: State, arrival: Arrival, event) => unpack(state, sheets, arrival, event),
  });
