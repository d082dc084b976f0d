// Reads a folder of Markdown as pages.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { LIMITS } from '../../log/fields.ts';
import { idFromBytes } from '../../log/ids.ts';
import { NOTE_TOPICS, type NoteText, type TableState } from '../state.ts';
import { asName, type Incoming } from './adding.ts';
import { MANIFEST, type PictureFile, type Skipped, type TextFile } from './folder-files.ts';
import { type Described, decoded, describe, withoutId } from './front-matter.ts';
import { manifestSchema, stampOfText, writtenIn } from './manifest.ts';
import { packNote } from './note-page.ts';
import { spelt } from './words.ts';

const TOPIC_WORDS: Record<NoteText['topic'], RegExp> = {
  person: /\b(persons?|people|characters?|n?pcs?|cast|villains?)\b|henkilö|hahmo|ihmis/i,
  place: /\b(places?|locations?|regions?|city|cities|towns?|villages?|settlements?|geography|atlas)\b|paik(ka|at)/i,
  thing: /\b(things?|items?|objects?|art[ie]facts?|treasures?)\b|esine|tavara/i,
  lore: /\b(lore|history|factions?|sessions?)\b|tarusto|taru\b/i,
};

/** Its own type or tags say most, and then the folders that it is in, the nearest first. */
const topicOf = (labels: string[]): NoteText['topic'] =>
  labels.map((label) => NOTE_TOPICS.find((topic) => TOPIC_WORDS[topic].test(label))).find(Boolean) ?? 'lore';

/** Obsidian hides comments from whoever reads the note, so they do not come to the table. */
const withoutComments = (text: string): string => text.replace(/ ?(%%.*?%%|<!--.*?-->)/gs, '');

/** `![[map.png|300]]` or `![a map](art/map.png)`. */
const EMBED = /!\[\[([^[\]|\n]+)(?:\|[^[\]\n]*)?\]\]|!\[[^[\]\n]*\]\(<?([^()<>\n]{1,400})>?\)/g;
const fileNameOf = (path: string): string => (path.split('/').at(-1) ?? '').trim().normalize().toLowerCase();

export interface Read extends Incoming {
  /** The first that it embeds. */
  picture?: PictureFile;
}

type Entry = v.InferOutput<typeof manifestSchema>['files'][number];

/** A page of the app's own, with whatever has been changed in its file since. */
function ownPage(
  { packed, file: was, added, words }: Entry,
  file: string,
  { aliases, body }: Described,
): Incoming | undefined {
  if (!packed) return;
  const written = writtenIn(body, added);
  const page = { ...packed.page };
  if (stampOfText(written) !== words) page.words = withoutComments(written).trim();
  if (file !== was) Object.assign(page, { name: asName(file), form: page.form === 'jotting' ? 'note' : page.form });
  const had = new Map([page.name, ...page.aliases].map((name) => [asName(name), name]));
  const names = [...aliases.map((alias) => had.get(asName(alias)) ?? asName(alias)), file === was ? '' : was];
  page.aliases = [...new Set(names)].filter((name) => name && name !== page.name);
  return { packed: { ...packed, page }, goesByName: false };
}

/** Reads one file at a time, so that a screen can pause it. */
export class FolderReader {
  /** In an order that does not depend on how they were picked or zipped. */
  readonly files: TextFile[];
  readonly pages: Read[] = [];
  readonly skipped: Skipped[] = [];
  readonly #state: TableState;
  readonly #entries = new Map<string, Entry>();
  /** The words of the files that have had each name. */
  readonly #named = new Map<string, Set<string>>();
  readonly #ids = new Set<string>();
  readonly #pictures: Map<string, PictureFile>;
  readonly #unplaced: Set<PictureFile>;

  constructor({ texts: files, pictures }: { texts: TextFile[]; pictures: PictureFile[] }, state: TableState) {
    this.#state = state;
    this.#pictures = new Map(pictures.map((file) => [fileNameOf(file.path), file]));
    this.#unplaced = new Set(pictures);
    const isManifest = ({ path }: TextFile): boolean => path.endsWith(MANIFEST);
    this.files = files.filter((file) => !isManifest(file)).sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const { path, text } of files.filter(isManifest)) {
      try {
        for (const entry of v.parse(manifestSchema, JSON.parse(text)).files)
          this.#entries.set(entry.packed?.page.id ?? entry.file, entry);
      } catch {
        this.skipped.push({ path, why: 'unreadable' });
      }
    }
  }

  read({ path, text }: TextFile): void {
    const [last = '', ...folders] = path.normalize().split('/').reverse();
    const file = withoutId(last.replace(/\.\w+$/, ''));
    const described = describe(text.replace(/\r\n?/g, '\n').replaceAll('\0', '').trimStart());
    const entry = this.#entries.get(described.id) ?? this.#entries.get(file);
    const { sessions, characters } = this.#state;
    const about = entry?.about ?? '';
    const embeds = [...described.body.matchAll(EMBED)].flatMap(([markup, name, address = '']) => {
      const picture = this.#pictures.get(fileNameOf(name ?? decoded(address)));
      return picture ? { markup, picture } : [];
    });
    if (entry && !entry.packed && (!entry.title || sessions[about] || characters[about])) {
      for (const { picture } of embeds) this.#unplaced.delete(picture);
      return;
    }
    // A page has one picture, so each of a recap's gets a page of its own.
    const taken = entry?.title ? embeds : embeds.slice(0, 1);
    described.body = taken.reduce((body, { markup }) => body.replace(markup, ''), described.body);
    // A file that was copied has the id of the one that it was copied from.
    const isOwn = entry?.packed && !this.#ids.has(entry.packed.page.id);
    const incoming = isOwn ? ownPage(entry, file, described) : this.#note(entry?.title ?? file, folders, described);
    this.#add(path, incoming, taken[0]?.picture);
    for (const [at, { picture }] of taken.slice(1).entries())
      this.#add(path, this.#note(`${entry?.title}, ${at + 2}`, folders, describe('')), picture);
  }

  /** Once all are read: the pictures that no page has. */
  get leftOver(): Skipped[] {
    return [...this.#unplaced].map(({ path }) => ({ path, why: 'no-page' }));
  }

  #add(path: string, incoming?: Incoming, picture?: PictureFile): void {
    if (!incoming) return;
    this.#ids.add(incoming.packed.page.id);
    if (incoming.packed.page.words.length > LIMITS.note) this.skipped.push({ path, why: 'too-long' });
    else this.pages.push({ ...incoming, picture });
    if (picture) this.#unplaced.delete(picture);
  }

  #note(file: string, folders: string[], { title, aliases, labels, body }: Described): Incoming | undefined {
    const name = asName(title) || asName(file);
    const [heading = '', headed = ''] = /^# +(.+)\n*/m.exec(body) ?? [];
    const text = withoutComments(spelt(asName(headed)) === spelt(name) ? body.replace(heading, '') : body).trim();
    const namesakes = this.#named.get(spelt(name)) ?? new Set();
    if (namesakes.has(text) || !(name || text)) return;
    const copy = namesakes.size;
    this.#named.set(spelt(name), namesakes.add(text));
    // By its name alone, so that it is the same page on every phone, whichever folder it comes in.
    const id = idFromBytes(sha256(utf8ToBytes(`page ${copy} ${spelt(name)}`)));
    const inFolder = copy > 0 && folders[0] ? `${folders[0]}/${file}` : '';
    const others = new Set([...aliases, file, inFolder].map(asName).filter((one) => one && spelt(one) !== spelt(name)));
    const note = { topic: topicOf([...labels, ...folders]), title: name, text, removed: false };
    return { packed: packNote(id, note, [...others]), goesByName: copy === 0 };
  }
}
