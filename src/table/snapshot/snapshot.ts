// Characters and pages on their way to another table: on a card, to a new age, or dealt at a convention.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import type { Version } from '../../log/versions.ts';
import { pronouns } from '../care/pronouns.ts';
import { deckTraits } from '../character/events.ts';
import type { DeckTrait, TraitText } from '../character/record.ts';
import type { Item, SheetRules } from '../game.ts';
import { pictureSchema } from '../pictures/picture.ts';
import { NOTE_TOPICS } from '../state.ts';
import { PAGE_KINDS } from '../story/moment.ts';

/** It keeps the ids that it has at home, so bringing in the whole of that table later doubles nothing. */
export interface PackedCharacter {
  id: Id;
  name?: Version<string>;
  aim?: Version<string>;
  traits: (Version<TraitText> & { id: Id })[];
  /** Stamps, run together: every version and item that it has outgrown. */
  outdated: string;
  look?: { emblem: string; colour: string };
  pronouns?: string;
  deck?: DeckTrait[];
  /** For one that is left to the world: its last player's seat over there, and their name. */
  left?: { seat: Id; by: string };
  /** Earlier releases sent only what had changed, so a trait's absence says nothing. */
  isPartial?: true;
  /** Their d0 cards changed nobody's hands. Never stored. */
  keepsHolder?: true;
}

const line = field.prose(field.LIMITS.note);
const lines = v.array(line);
const when = v.object({ id: field.id, number: v.number(), from: v.optional(line) });

export const packedPage = v.object({
  page: v.object({
    id: field.id,
    topic: v.picklist(NOTE_TOPICS),
    form: v.picklist(['character', 'note', 'jotting']),
    name: line,
    aliases: lines,
    neverLinked: v.optional(lines),
    words: line,
    part: line,
    aim: line,
    traits: lines,
    players: lines,
    sessions: v.array(when),
    met: v.array(field.id),
    story: v.array(
      v.object({
        id: field.id,
        kind: v.picklist(PAGE_KINDS),
        when: v.optional(when),
        words: line,
        was: v.optional(line),
        names: v.optional(lines),
        other: v.optional(field.id),
      }),
    ),
  }),
  /** That of its words, which later edits name. */
  version: field.id,
  emblem: line,
  colour: line,
  unlinked: v.array(field.id),
  picture: v.optional(pictureSchema),
});

export type PackedPage = v.InferOutput<typeof packedPage>;

export interface Snapshot {
  characters: PackedCharacter[];
  items: Item[];
  pages: PackedPage[];
}

/** By a game's own traits and items. */
export function snapshotFields({ trait, item }: Pick<SheetRules, 'trait' | 'item'>): {
  [Key in keyof Snapshot]: v.GenericSchema<unknown, Snapshot[Key]>;
} {
  const words = v.optional(v.object({ version: field.id, value: field.words }));
  const character = v.object({
    id: field.id,
    name: words,
    aim: words,
    traits: field.list(v.object({ id: field.effect, version: field.effect, value: trait })),
    outdated: v.pipe(v.string(), v.regex(/^[\w-]*$/)),
    look: v.optional(v.object({ emblem: field.name, colour: field.name })),
    pronouns: v.optional(pronouns),
    deck: v.optional(deckTraits),
    left: v.optional(v.object({ seat: field.id, by: field.name })),
    isPartial: v.optional(v.literal(true)),
  });
  return { characters: v.array(character), items: v.array(item), pages: field.list(packedPage) };
}
