// A scenario's characters, as one table has them.

import { effectId, type Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import type { Version } from '../../log/versions.ts';
import { stampOf, versionStamp } from '../character/edits.ts';
import { type Character, type TraitText, traitsOf } from '../character/record.ts';
import { colourAfter, defaultLook, isEmblem, type Look } from '../faces/face.ts';
import type { GameRules } from '../game.ts';
import type { PackedCharacter } from '../snapshot/snapshot.ts';
import type { Pen } from '../stage/pen.ts';
import { revealedWords } from '../stage/revealing.ts';
import type { Secret } from '../stage/secret.ts';
import type { TableState } from '../state.ts';
import { idOf, type Prepared, type Scenario } from './scenario.ts';

export interface Figure extends Prepared, ReturnType<Pen['readSheet']> {
  /** The id that it has at the table, or will have. */
  id: Id;
  look: Look;
  isReady: boolean;
}

/** The ready-made ones first. No two have one colour while there are enough. */
export function figuresOf(game: GameRules, state: TableState, scenario: Scenario): Figure[] {
  const first = defaultLook(scenario.id, []).colour;
  return [...scenario.ready, ...scenario.others].map((prepared, at) => {
    const sheet = game.pen.readSheet(state, prepared.line);
    const own = idOf(scenario.id, 'character', prepared.was ?? sheet.name);
    const given = defaultLook(own, [sheet.name, ...sheet.traits.map(({ name }) => name)]);
    const { emblem = '' } = prepared;
    const look = { emblem: isEmblem(emblem) ? emblem : given.emblem, colour: colourAfter(first, at) };
    return { ...prepared, ...sheet, id: state.merged[own] ?? own, look, isReady: at < scenario.ready.length };
  });
}

export const figureNamed = (figures: readonly Figure[], name: string): Figure | undefined =>
  figures.find((figure) => plain(figure.name) === plain(name));

/** What play has changed stays changed. What the GM has rewritten since an earlier run is brought up to date. */
export function packFigure(state: TableState, { id, name, was, aim, traits, look }: Figure): PackedCharacter {
  const held = state.characters[id];
  const isOutdated = (version: Id): boolean => !!held?.outdated.includes(stampOf(version));
  // Words that the GM has gone back to need a new version.
  const unused = (version: Id): Id => (isOutdated(version) ? unused(idOf(version)) : version);
  // From the words alone, so that a sheet shows which of its versions are a scenario's.
  const versionOf = (value: TraitText | string): Id =>
    unused(idOf(JSON.stringify(typeof value === 'string' ? value : Object.entries(value).sort())));
  const packed = traits.map((value) => ({ id: effectId(id, idOf(value.name)), version: versionOf(value), value }));
  // A trait that the scenario dropped keeps its outdated version.
  const isPrepared = ({ version, value }: Version<TraitText | string>): boolean =>
    version === versionOf(value) || isOutdated(version);
  const played = new Set(held?.traits.flatMap((trait) => (isPrepared(trait) ? [] : trait.id)));
  const hasAim = aim !== '' && (!held?.aim.value || isPrepared(held.aim));
  const isRenamed = held && was && held.name.value !== name && (held.name.version === id || isPrepared(held.name));
  const kept = new Set([versionOf(aim), ...packed.map(({ version }) => version)]);
  const rewritten = [...(held?.traits ?? []), ...(held && hasAim ? [held.aim] : [])].filter(
    (one) => isPrepared(one) && !kept.has(one.version),
  );
  const stamps = rewritten.map(({ version }) => stampOf(version));
  return {
    id,
    ...(!held && { name: { version: id, value: name }, look }),
    ...(isRenamed && { name: { version: versionOf(name), value: name } }),
    ...(hasAim && { aim: { version: versionOf(aim), value: aim } }),
    traits: packed.filter((trait) => !played.has(trait.id)),
    outdated: stamps.concat(isRenamed ? versionStamp(id, 'name', held.name.version) : []).join(''),
  };
}

/** Whether letting it in would change the sheet. */
export const isNews = (held: Character, { name, aim, traits, outdated }: PackedCharacter): boolean =>
  !!name ||
  (!!aim && aim.value !== held.aim.value) ||
  traits.some(({ version }) => !held.traits.some((trait) => trait.version === version)) ||
  traitsOf(held).some(({ version }) => outdated.includes(stampOf(version)));

/** Of those who have come on. One that this table has learnt, in any session, is no secret. */
export function secretsOf(
  game: GameRules,
  state: TableState,
  scenario: Scenario,
): Pick<Secret, 'id' | 'kind' | 'of' | 'text'>[] {
  const told = Object.values(state.moments).flatMap((moments) => moments.filter(({ kind }) => kind === 'reveal'));
  return figuresOf(game, state, scenario).flatMap(({ id: of, secrets }) => {
    const sheet = state.characters[of];
    const has = ({ name }: TraitText): boolean =>
      !!sheet?.traits.some(({ value }) => plain(value.name) === plain(name));
    const isOut = ({ kind, text }: Prepared['secrets'][number]): boolean => {
      const traits = kind === 'trait' ? game.pen.readTraits(state, text) : [];
      const words = revealedWords(game, state, { kind, text });
      const isKnown = kind === 'trait' ? traits.every(has) : sheet?.aim.value === text;
      return isKnown || told.some((moment) => moment.who[0] === of && plain(moment.words) === plain(words));
    };
    return sheet
      ? secrets.filter((secret) => !isOut(secret)).map((one) => ({ ...one, of, id: idOf(of, one.kind, one.text) }))
      : [];
  });
}
