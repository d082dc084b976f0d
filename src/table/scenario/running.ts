// Bringing a scenario on, piece by piece. Each action writes only the piece that it names.

import { type Action, isRefusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { versionsOf } from '../../log/versions.ts';
import { CharacterHanded } from '../character/events.ts';
import { isGms } from '../character/holders.ts';
import { isInPlay } from '../character/record.ts';
import { type GameRules, gmsSeat } from '../game.ts';
import { NoteEdited } from '../notes.ts';
import { expected } from '../parallel.ts';
import { PictureSet, PictureShown } from '../pictures/events.ts';
import type { Picture } from '../pictures/picture.ts';
import { pictureOn } from '../pictures/picture.ts';
import { GmChosen, SessionStarted, sessionOf } from '../sessions.ts';
import type { PackedPage } from '../snapshot/snapshot.ts';
import { beginSceneWith, place } from '../stage/places.ts';
import { SecretRevealed } from '../stage/revealing.ts';
import type { Session, TableState } from '../state.ts';
import type { DrawnCard } from '../story/moment.ts';
import { type Figure, figureNamed, figuresOf, isNews, packFigure } from './characters.ts';
import { entrance, hasRetiredIn, isPlayedIn, PreparedEntered, type Run, ScenarioRun } from './events.ts';
import { type Handout, idOf, type Scenario, type Scene } from './scenario.ts';

/** The deck or oracle that a kept card came from, if the table has it. */
export type FindCard = (text: string) => Pick<DrawnCard, 'table' | 'source' | 'row'> | undefined;

/** By data URL: those of the piece's pictures that have been put in the table's store. */
export type Stored = ReadonlyMap<string, Picture>;

/** One that the table has chosen for itself stays. */
function picturing(
  state: TableState,
  on: Id,
  { picture: url = '' }: { picture?: string },
  stored?: Stored,
): NewEvent[] {
  const picture = stored?.get(url);
  return picture && !pictureOn(state, on) ? [PictureSet.create({ on, picture })] : [];
}

type Sitting = Pick<Session, 'id' | 'gm'>;

/** One that was the GM's when it last changed hands stays the GM's, whoever takes over. */
function isPlayers(game: GameRules, state: TableState, { id, gm }: Sitting, character: Id): boolean {
  const { seat, time } = state.characters[character]?.holders.at(-1) ?? {};
  return isPlayedIn(game, state, id, character) && seat !== gm && !isGms(state, id, character, time);
}

/** Brings on those of the GM's who are `coming`. Those who have been on follow the scenario's text, and its GM. */
function entering(
  game: GameRules,
  state: TableState,
  session: Sitting,
  figures: readonly Figure[],
  coming: readonly Figure[],
  stored?: Stored,
): NewEvent[] {
  const seat = gmsSeat(game, session.gm);
  return figures.flatMap((figure) => {
    const { id, isReady, named } = figure;
    const [held, placed] = [state.characters[id], state.placed[session.id]?.[id]];
    const isComing = coming.includes(figure) && !(held && isInPlay(held) && placed?.isHere);
    if (isReady || !(isComing || placed)) return [];
    if (isPlayers(game, state, session, id) || hasRetiredIn(state, session.id, id)) return [];
    const packed = packFigure(state, figure);
    const to = { session: session.id, seat, ...(!named && { isNameless: true as const }) };
    return [
      ...(held && held.seat !== seat && !held.aside ? [CharacterHanded.create({ character: id, seat })] : []),
      ...(isComing || (held && isNews(held, packed)) ? entrance(game, state, packed, to) : []),
      ...(isComing ? picturing(state, id, figure, stored) : []),
    ];
  });
}

/** What a session lacks of a scenario's public part: all of it at first, and then what the GM has changed. */
export function updatesFor(
  game: GameRules,
  state: TableState,
  session: Sitting,
  scenario: Scenario,
  stored?: Stored,
): NewEvent[] {
  const figures = figuresOf(game, state, scenario);
  const offered = figures.filter(({ isReady }) => isReady);
  const { id, title, pitch } = scenario;
  const ready = offered.map((figure) => packFigure(state, figure));
  const run = { session: session.id, scenario: id, title, pitch, ready };
  // A sheet that has been picked up is its player's to change.
  const gist = (one: Run): string =>
    JSON.stringify([
      [one.scenario, one.title, one.pitch],
      one.ready.map(({ id, aim, traits }) => [
        id,
        !state.characters[id] && [aim?.version, traits.map(({ version }) => version)],
      ]),
    ]);
  const before = state.runs[session.id];
  return [
    ...(before && gist(before) === gist(run) ? [] : [ScenarioRun.create(run)]),
    ...offered.flatMap((figure) => picturing(state, figure.id, figure, stored)),
    ...entering(game, state, session, figures, []),
  ];
}

/** In the session that this seat is at, or else in a new one with the usual people. This seat is then the GM. */
export const runScenario =
  (game: GameRules, scenario: Scenario, find?: FindCard, stored?: Stored): Action<TableState> =>
  (state, actor) => {
    const { seat } = actor;
    const running = sessionOf(state, seat);
    const session = running?.id ?? actor.newId();
    const gm = seat ?? running?.gm ?? null;
    const start = running
      ? gm && running.gm !== gm
        ? [GmChosen.create({ session, seat: gm })]
        : []
      : [SessionStarted.create({ gm, present: expected(state) }, session)];
    const { id, title, situation } = scenario;
    const draw = scenario.draw.map((card, row) => ({
      ...card,
      ...(find?.(card.text) ?? { table: id, source: title, row }),
    }));
    return [
      ...start,
      ...updatesFor(game, state, { id: session, gm }, scenario, stored),
      ...(state.runs[session]?.scenario === id ? [] : game.opening(state, session, draw, situation)),
    ];
  };

const inSession =
  (action: (session: Session) => Action<TableState>): Action<TableState> =>
  (state, actor, history) => {
    const session = sessionOf(state, actor.seat);
    return session ? action(session)(state, actor, history) : refuse('ended', say('session.ended'));
  };

/** Into the scene being played. */
export const bringOnFigure = (game: GameRules, figure: Figure, stored?: Stored): Action<TableState> =>
  inSession((session) => (state, ...rest) => {
    const placed = place({ [figure.id]: true })(state, ...rest);
    return isRefusal(placed) ? placed : [...entering(game, state, session, [figure], [figure], stored), ...placed];
  });

/** `around` are those in today's story so far. Of the GM's, whoever the scene does not name is sent off. */
export const playScene = (
  game: GameRules,
  scenario: Scenario,
  scene: Scene,
  around: readonly Id[],
  stored?: Stored,
): Action<TableState> =>
  inSession((session) => (state, ...rest) => {
    const figures = figuresOf(game, state, scenario);
    // A ready-made character that nobody picked up is in no scene.
    const coming = [...new Set(scene.who.flatMap((name) => figureNamed(figures, name) ?? []))].filter(
      ({ id, isReady }) => (isReady ? around.includes(id) : !hasRetiredIn(state, session.id, id)),
    );
    const isPicky = coming.some(({ isReady }) => isReady);
    const stays = (id: Id): boolean => {
      const figure = figures.find((one) => one.id === id);
      return figure
        ? !isPicky && (figure.isReady || isPlayers(game, state, session, id))
        : !isGms(state, session.id, id);
    };
    const places = Object.fromEntries([...around.map((id) => [id, stays(id)]), ...coming.map(({ id }) => [id, true])]);
    const begun = beginSceneWith(scene.name, places)(state, ...rest);
    if (isRefusal(begun)) return begun;
    const entrances = entering(game, state, session, figures, coming, stored);
    const [first, ...placed] = begun as [NewEvent, ...NewEvent[]];
    const id = rest[0].newId();
    return [{ ...first, id }, ...picturing(state, id, scene, stored), ...entrances, ...placed];
  });

/** By their places in the scenario: the scenes that were played, the one being played, and those that can follow. */
export function progressIn(
  { scenes }: Scenario,
  begun: readonly { words: string }[],
): { played: number[]; current: Scene | undefined; next: Scene[] } {
  // Two scenes may have one name, so each that was played is looked for after the one before.
  const played: number[] = [];
  for (const { words } of begun) {
    const isIt = ({ name }: Scene): boolean => plain(name) === plain(words);
    const later = scenes.findIndex((scene, at) => at > Math.max(-1, ...played) && isIt(scene));
    played.push(later < 0 ? scenes.findIndex(isIt) : later);
  }
  const latest = played.findLast((at) => at >= 0) ?? -1;
  // A story can branch: a scene's notes then name those that it may go on to.
  const leads = (from: number, to: number): boolean =>
    from !== to && !!scenes[to] && !!scenes[from]?.notes.includes(scenes[to].name);
  const isOtherBranch = (at: number): boolean => played.some((from) => leads(from, latest) && leads(from, at));
  const isOpen = (at: number): boolean => !played.includes(at);
  const following = scenes.findIndex((_, at) => at > latest && isOpen(at) && !isOtherBranch(at));
  const next = scenes.filter((_, at) => at === following || (isOpen(at) && leads(latest, at)));
  return { played, current: scenes[played.at(-1) ?? -1], next };
}

export const handoutId = (scenario: Scenario, { title }: Handout): Id => idOf(scenario.id, 'handout', title);

/** It becomes a page of the world, once. The page follows the scenario's text, unless the table has written on it. */
export const handOut = (scenario: Scenario, handout: Handout, stored?: Stored): Action<TableState> =>
  inSession(({ id: session }) => (state, _, history) => {
    const id = handoutId(scenario, handout);
    const page: PackedPage = {
      page: {
        ...{ id, topic: 'thing', form: 'note', name: handout.title, words: handout.text, part: '', aim: '' },
        ...{ aliases: [], traits: [], players: [], sessions: [], met: [], story: [] },
      },
      ...{ version: id, emblem: '', colour: '', unlinked: [] },
    };
    const entered = PreparedEntered.create({ session, seat: null, characters: [], pages: [page], fresh: [id] });
    const told = SecretRevealed.create({ session, character: null, words: handout.title, page: id });
    const picture = pictureOn(state, id) ?? stored?.get(handout.picture ?? '');
    const note = state.notes[id];
    const isPrepared = (version: Id): boolean => {
      const { standing } = history;
      const action = standing.find((event) => event.id === version)?.action;
      return version === id || standing.some((event) => event.action === action && SecretRevealed.is(event));
    };
    const rewritten =
      note && (note.value.removed || (note.value.text !== handout.text && isPrepared(note.version)))
        ? [
            NoteEdited.create({
              note: id,
              value: { ...note.value, text: handout.text, removed: false },
              replaces: versionsOf(note),
            }),
          ]
        : [];
    return [
      ...(note ? rewritten : [entered]),
      ...picturing(state, id, handout, stored),
      told,
      // Filling the screen would hide its words.
      ...(picture && !handout.text ? [PictureShown.create({ session, picture, caption: handout.title })] : []),
    ];
  });
