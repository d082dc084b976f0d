// Every edit to a sheet, in either game, goes through here.
import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { revise, type Version, type Versioned, versionsOf } from '../../log/versions.ts';
import type { TableState } from '../state.ts';
import { type Character, called, type Trait, type TraitText, type Words } from './record.ts';

export const STAMP_LENGTH = 5;

/** A 30-bit FNV-1a hash: short enough that a card can list all that its character has outgrown. Stored, so frozen. */
export function stampOf(id: Id): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
  return Array.from({ length: STAMP_LENGTH }, (_, at) => letters[(hash >>> (2 + 6 * at)) & 63]).join('');
}

/** What a character was made with has the character's id as its version, so it goes by its field. */
export const versionStamp = (character: Id, field: Id, version: Id): string =>
  stampOf(version === character ? field : version);

export function outdate(character: Character, stamps: readonly string[]): void {
  const known = new Set(character.outdated);
  character.outdated.push(...new Set(stamps.filter((stamp) => !known.has(stamp))));
}

function reviseField<T>(
  state: TableState,
  character: Character,
  [field, held]: [Id, Versioned<T>],
  next: Version<T>,
  replaces: readonly Id[],
): boolean {
  const before = versionsOf(held);
  const hasRival = revise(held, next, replaces);
  const gone = before.filter((version) => !versionsOf(held).includes(version));
  outdate(
    character,
    gone.map((version) => versionStamp(character.id, field, version)),
  );
  for (const version of replaces) delete state.notices[`rival ${version}`];
  return hasRival;
}

function noticeRival(state: TableState, character: Character, version: Id, part: Words | 'trait', trait = ''): void {
  const name = called(state, character.id);
  const text = say('notice.character.rival', { name, part, trait });
  notify(state, { key: `rival ${version}`, text, page: `character/${character.id}` }, character.merged);
}

export function reviseWords(
  state: TableState,
  character: Character,
  field: Words,
  next: Version<string>,
  replaces: readonly Id[],
  { time }: TableEvent,
): void {
  if (field === 'name') character.named = true;
  character.wordings.push({ field, text: next.value, time });
  if (reviseField(state, character, [field, character[field]], next, replaces))
    noticeRival(state, character, next.version, field);
}

export function reviseTrait<Text extends TraitText>(
  state: TableState,
  character: Character,
  trait: Trait<Text>,
  next: Version<Text>,
  replaces: readonly Id[],
): void {
  if (reviseField(state, character, [trait.id, trait], next, replaces))
    noticeRival(state, character, next.version, 'trait', next.value.name);
}

export function noticeIfRetired(state: TableState, { id, retired, merged }: Character): void {
  if (!retired) return;
  const text = say('notice.character.retired', { name: called(state, id) });
  notify(state, { key: `retired ${retired}`, text, page: `character/${id}` }, merged);
}

/** The gate keeps retired characters out of play, so one that plays was retired on another phone. */
export function markPlayed(state: TableState, id: Id, cause: Id): void {
  const character = state.characters[id];
  if (!character) return;
  Object.assign(character, { played: cause, aside: false });
  noticeIfRetired(state, character);
}
