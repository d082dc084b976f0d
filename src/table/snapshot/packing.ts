import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { TopicAdded, topicsOf } from '../care/topics.ts';
import { stampOf, versionStamp } from '../character/edits.ts';
import { type Character, playerCalled, storedName, traitsOf } from '../character/record.ts';
import { lookOf } from '../faces/face.ts';
import type { GameRules } from '../game.ts';
import { pictureOn } from '../pictures/picture.ts';
import type { TableState } from '../state.ts';
import { STORED_WORDING } from '../story/story.ts';
import type { When } from '../world/page.ts';
import { pagesOf } from '../world/pages.ts';
import { type Arrival, SnapshotArrived } from './arrival.ts';
import type { PackedCharacter, PackedPage, Snapshot } from './snapshot.ts';

/** Complete as of now: what a sheet has, and a stamp for all that it no longer has. */
export function packCharacters(state: TableState, { sheets }: GameRules, ids: readonly Id[]): Snapshot {
  const items = sheets.items(state, ids);
  const pack = (character: Character): PackedCharacter => {
    const { id, name, aim, pronouns } = character;
    const traits = traitsOf(character).map(({ id, version, value }) => ({ id, version, value }));
    const own = items.filter(({ item }) => item.character === id);
    const outdated = new Set([...character.outdated, ...own.map(({ item }) => stampOf(item.id))]);
    // Something can come back, as when a change that was accepted is taken back.
    for (const trait of traits) outdated.delete(versionStamp(id, trait.id, trait.version));
    for (const { item, isOver } of own) if (!isOver) outdated.delete(stampOf(item.id));
    const deck = character.deck.filter((one) => traits.some(({ value }) => value.name === one.name));
    return {
      id,
      name: { version: name.version, value: name.value },
      ...((aim.value || aim.version !== id) && { aim: { version: aim.version, value: aim.value } }),
      traits,
      outdated: [...outdated].join(''),
      look: lookOf(state, id),
      ...(pronouns && { pronouns }),
      ...(deck.length > 0 && { deck }),
    };
  };
  return {
    characters: ids.flatMap((id) => state.characters[id] ?? []).map(pack),
    items: items.flatMap(({ item, isOver }) => (isOver ? [] : item)),
    pages: [],
  };
}

/** A page keeps its latest moments only, so that the new log is small however long the old one was. */
const MOMENTS_CARRIED = 40;
const PAGES_AN_EVENT = 100;

export function packPages(state: TableState, game: GameRules): PackedPage[] {
  const dated = (when: When): When => ({ ...when, from: when.from ?? state.name });
  return pagesOf(state, game, STORED_WORDING).map((page) => {
    const { id, sessions, story } = page;
    const picture = pictureOn(state, id);
    const latest = story
      .slice(-MOMENTS_CARRIED)
      .map((told) => ({ ...told, ...(told.when && { when: dated(told.when) }) }));
    return {
      page: { ...page, sessions: sessions.map(dated), story: latest },
      version: (state.notes[id] ?? state.pages[id]?.words)?.version ?? id,
      ...lookOf(state, id),
      unlinked: state.pages[id]?.unlinked ?? [],
      ...(picture && { picture }),
    };
  });
}

/** The characters left to the world, from the top of the List. Those that are not on it come last. */
export function leftToWorld(state: TableState, game: GameRules): Character[] {
  const listed = (game.list?.(state) ?? []).flatMap(({ character, crossed }) => (crossed ? [] : character));
  return [...new Set([...listed, ...Object.keys(state.characters)])]
    .flatMap((id) => state.characters[id] ?? [])
    .filter(({ left, retired }) => left && !retired);
}

const inherited = ({ name }: TableState, snapshot: Partial<Snapshot>): NewEvent => {
  const arrival: Arrival = {
    from: name,
    by: 'inheritance',
    seat: null,
    fresh: [],
    characters: [],
    items: [],
    pages: [],
  };
  return SnapshotArrived.create({ ...arrival, ...snapshot });
};

export const inheritPages = (state: TableState, pages: readonly PackedPage[]): NewEvent[] =>
  Array.from({ length: Math.ceil(pages.length / PAGES_AN_EVENT) }, (_, at) =>
    inherited(state, { pages: pages.slice(at * PAGES_AN_EVENT, (at + 1) * PAGES_AN_EVENT) }),
  );

/** A table's share of the characters that were left to the world. */
export function inheritCharacters(state: TableState, game: GameRules, hand: readonly Id[]): NewEvent[] {
  const { characters, items } = packCharacters(state, game, hand);
  const left = characters.map((packed) => {
    const seat = state.characters[packed.id]?.seat ?? packed.id;
    return { ...packed, left: { seat, by: storedName(playerCalled(state, packed.id)) } };
  });
  return hand.length > 0 ? [inherited(state, { characters: left, items })] : [];
}

/** All that a new age begins with. */
export function inheritAll(state: TableState, game: GameRules): NewEvent[] {
  const left = leftToWorld(state, game).map(({ id }) => id);
  const topics = topicsOf(state).map((topic) => TopicAdded.create(topic));
  const pages = inheritPages(state, packPages(state, game));
  return [...game.settings(state), ...pages, ...topics, ...inheritCharacters(state, game, left)];
}
