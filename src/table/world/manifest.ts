// What the app's own folder holds beside its Markdown, so that it comes back whole. See docs/formats.md.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { stampOf } from '../character/edits.ts';
import { packedPage } from '../snapshot/snapshot.ts';

/** The property that holds a page's id, so that its file can be moved or renamed. */
export const ID_PROPERTY = 'brass-mirror';

const entry = v.object({
  /** The file's name, with no folder or ending. */
  file: v.string(),
  /** For a page: the page, a stamp for each paragraph that the app put round its words, and one for the words. */
  packed: v.optional(packedPage),
  added: v.optional(v.array(v.string()), []),
  words: v.optional(v.string()),
  /** For a recap or the List: its name as a note, at a table that lacks the session or character that it is `about`. */
  title: v.optional(field.words),
  about: v.optional(field.id),
});

export const manifestSchema = v.object({ format: v.literal(1), files: v.array(entry) });

export type ManifestEntry = v.InferInput<typeof entry>;

/** An editor may change line endings, spaces and the way that accents are stored, and still have changed nothing. */
export const stampOfText = (text: string): string => stampOf(text.normalize().replace(/\s+/g, ' ').trim());

/** What is left of a page's file without the paragraphs that the app added. */
export const writtenIn = (body: string, added: readonly string[]): string =>
  body
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim() && !added.includes(stampOfText(paragraph)))
    .join('\n\n');
