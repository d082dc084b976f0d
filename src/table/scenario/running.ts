// Bringing a scenario on, piece by piece. Each action writes only the piece that it names.

import { type Action, isRefusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { NewEvent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { isGms } from '../character/holders.ts';
import { type GameRules, gmsSeat } from '../game.ts';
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
import { type Figure, figureNamed, figuresOf, packFigure } from './characters.ts';
import { entrance, PreparedEntered, ScenarioRun } from './events.ts';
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

/** In the session that this seat is at, or else in a new one with the usual people. This seat is then the GM. */
export const runScenario =
  (game: GameRules, scenario: Scenario, find?: FindCard, stored?: Stored): Action<TableState> =>
  (state, actor) => {
    const { seat } = actor;
    const running = sessionOf(state, seat);
    const session = running?.id ?? actor.newId();
    const start = running
      ? seat && running.gm !== seat
        ? [GmChosen.create({ session, seat })]
        : []
      : [SessionStarted.create({ gm: seat, present: expected(state) }, session)];
    const { id, title, pitch, situation } = scenario;
    const offered = figuresOf(game, state, scenario).filter(({ isReady }) => isReady);
    const ready = offered.map((figure) => packFigure(state, figure));
    const draw = scenario.draw.map((card, row) => ({
      ...card,
      ...(find?.(card.text) ?? { table: id, source: title, row }),
    }));
    const isAgain = state.runs[session]?.scenario === id;
    return [
      ...start,
      ScenarioRun.create({ session, scenario: id, title, pitch, ready }),
      ...offered.flatMap((figure) => picturing(state, figure.id, figure, stored)),
      ...(isAgain ? [] : game.opening(state, session, draw, situation)),
    ];
  };

const inSession =
  (action: (session: Session) => Action<TableState>): Action<TableState> =>
  (state, actor, history) => {
    const session = sessionOf(state, actor.seat);
    return session ? action(session)(state, actor, history) : refuse('ended', say('session.ended'));
  };

/** Nothing for one who has come on in this session, or whom a player has taken over. */
function entering(game: GameRules, state: TableState, session: Session, figure: Figure, stored?: Stored): NewEvent[] {
  const { id, gm, present } = session;
  const held = state.characters[figure.id];
  const isPlayers = !isGms(state, id, figure.id) && present.includes(held?.seat ?? '');
  if (held && (state.placed[id]?.[figure.id] || isPlayers)) return [];
  const to = { session: id, seat: gmsSeat(game, gm), ...(!figure.named && { isNameless: true as const }) };
  return [...entrance(game, state, packFigure(state, figure), to), ...picturing(state, figure.id, figure, stored)];
}

/** Into the scene being played. */
export const bringOnFigure = (game: GameRules, figure: Figure, stored?: Stored): Action<TableState> =>
  inSession((session) => (state, ...rest) => {
    const placed = place({ [figure.id]: true })(state, ...rest);
    return isRefusal(placed) ? placed : [...entering(game, state, session, figure, stored), ...placed];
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
    const named = [...new Set(scene.who.flatMap((name) => figureNamed(figures, name) ?? []))];
    const isPicky = named.some(({ isReady }) => isReady);
    const stays = (id: Id): boolean =>
      !isGms(state, session.id, id) && !(isPicky && figures.some((figure) => figure.id === id));
    // A ready-made character that nobody picked up is in no scene.
    const coming = named.filter(({ id, isReady }) => !isReady || around.includes(id));
    const places = Object.fromEntries([...around.map((id) => [id, stays(id)]), ...coming.map(({ id }) => [id, true])]);
    const begun = beginSceneWith(scene.name, places)(state, ...rest);
    if (isRefusal(begun)) return begun;
    const entrances = coming.flatMap((figure) =>
      figure.isReady ? [] : entering(game, state, session, figure, stored),
    );
    const [first, ...placed] = begun as [NewEvent, ...NewEvent[]];
    const id = rest[0].newId();
    return [{ ...first, id }, ...picturing(state, id, scene, stored), ...entrances, ...placed];
  });

export const handoutId = (scenario: Scenario, { title }: Handout): Id => idOf(scenario.id, 'handout', title);

/** It becomes a page of the world, once. */
export const handOut = (scenario: Scenario, handout: Handout, stored?: Stored): Action<TableState> =>
  inSession(({ id: session }) => (state) => {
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
    return [
      ...(state.notes[id] ? [] : [entered]),
      ...picturing(state, id, handout, stored),
      told,
      ...(picture ? [PictureShown.create({ session, picture, caption: handout.title })] : []),
    ];
  });
