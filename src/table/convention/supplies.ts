// What a table is given of its world: the setting as it is planned, and its hand and the news as it is dealt.
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import type { History } from '../../log/log.ts';
import { plain } from '../../log/text.ts';
import { ownTopics, TopicAdded } from '../care/topics.ts';
import { factsOf } from '../ending/ending.ts';
import type { GameRules } from '../game.ts';
import { inheritCharacters, inheritPages, packPages } from '../snapshot/packing.ts';
import type { PackedPage } from '../snapshot/snapshot.ts';
import type { TableState } from '../state.ts';
import { sentFrom } from './out.ts';
import type { Earlier, Sent } from './state.ts';

/** Of other tables' play, in letters of JSON. With it, a guest's download does not grow with the convention. */
const NEWS_LIMIT = 40_000;

const written = ({ type, body }: NewEvent): string => type + ((body as { table?: Id }).table ?? JSON.stringify(body));

/** Packs the world once, for any number of tables. */
export class Supplies {
  readonly #world: History<TableState>;
  readonly #game: GameRules;
  readonly #pages: Map<Id, PackedPage>;
  /** Those that were begun at the world itself. */
  readonly #own: PackedPage[];
  readonly #bySession = new Map<Id, PackedPage[]>();
  readonly #texts = new Map<PackedPage, string>();
  readonly #topics: ReturnType<typeof ownTopics>;

  constructor(world: History<TableState>, game: GameRules) {
    const { characters, notes, sessions, convention } = world.state;
    const pages = packPages(world.state, game);
    this.#world = world;
    this.#game = game;
    this.#topics = ownTopics(world);
    this.#pages = new Map(pages.map((packed) => [packed.page.id, packed]));
    this.#own = pages.filter(({ page: { id } }) => {
      const stage = (characters[id] ?? notes[id])?.stage ?? '';
      return !convention.sent[sessions[stage]?.table ?? stage];
    });
    for (const packed of pages)
      for (const { id } of packed.page.sessions) this.#bySession.set(id, [...(this.#bySession.get(id) ?? []), packed]);
  }

  /** All that a table needs to play with no hand. */
  setting(): NewEvent[] {
    const { state } = this.#world;
    const topics = this.#topics.map((topic) => TopicAdded.create(topic));
    return [...this.#game.settings(state), ...topics, ...inheritPages(state, this.#own)];
  }

  /** What `table` lacks of its hand, of the setting as it is now, and of the pages that matter to it. */
  deal({ hand, slot }: Sent, table: TableState): { events: NewEvent[]; earlier: Earlier[] } {
    const { state } = this.#world;
    const pagesIn = (sessions: readonly Id[]): PackedPage[] => sessions.flatMap((id) => this.#bySession.get(id) ?? []);
    const held = hand.flatMap((id) => this.#pages.get(id) ?? []);
    const before = earlierThan(state, slot);
    const needed = new Set([...held, ...this.#own.filter(({ page }) => page.form !== 'character')]);
    const wanted = [
      ...held.flatMap(({ page }) => page.met.flatMap((id) => this.#pages.get(id) ?? [])),
      ...pagesIn(held.flatMap(({ page }) => page.sessions.slice(-1).map(({ id }) => id))),
      ...before.flatMap(({ sessions }) => pagesIn(sessions)),
      ...this.#own,
    ];
    const pages: PackedPage[] = [];
    const there = new Set<Id>();
    let room = NEWS_LIMIT;
    for (const packed of new Set([...needed, ...wanted])) {
      if (!needed.has(packed) && room < 0) break;
      const text = this.#texts.get(packed) ?? sorted(packed.page);
      this.#texts.set(packed, text);
      there.add(packed.page.id);
      const hasPicture = !packed.picture || table.pictures.on[packed.page.id];
      if (hasPicture && text === sorted(table.pages[packed.page.id]?.past)) continue;
      if (!needed.has(packed)) room -= text.length;
      pages.push(packed);
    }

    // Once people have sat down, the options are theirs.
    const has = new Set(this.#game.settings(table).map(written));
    const settings = Object.keys(table.seats).length > 0 ? [] : this.#game.settings(state);
    const said = new Set(Object.values(table.care.topics).map(({ text, limit }) => limit + plain(text)));
    const dealt = hand.filter((id) => state.characters[id] && !table.characters[id]);
    return {
      events: [
        ...settings.filter((event) => !has.has(written(event))),
        ...this.#topics.flatMap((topic) => (said.has(topic.limit + plain(topic.text)) ? [] : TopicAdded.create(topic))),
        ...inheritPages(state, pages),
        ...inheritCharacters(state, this.#game, dealt),
      ],
      earlier: before.filter(({ sessions }) => pagesIn(sessions).some(({ page }) => there.has(page.id))),
    };
  }
}

/** A schema gives the keys in its own order. */
const sorted = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** The tables of the latest slot before this one that has any home. */
function earlierThan(state: TableState, slot: number): Earlier[] {
  const home = sentFrom(state).filter((sent) => sent.home && sent.slot < slot);
  const latest = Math.max(...home.map((sent) => sent.slot));
  const all = Object.values(state.sessions);
  return home
    .filter((sent) => sent.slot === latest)
    .map(({ table, name }) => {
      const sessions = all.flatMap((one) => (one.table === table ? one.id : []));
      return { name, sessions, facts: sessions.flatMap((id) => factsOf(state, id).map(({ note }) => note.id)) };
    });
}
