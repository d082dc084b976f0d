// What a table learns of a scenario. The rest stays on the GM's phone.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, eventType, type Kind, type NewEvent, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { seatCalled } from '../../log/state.ts';
import { hold } from '../character/holders.ts';
import { called, playerCalled } from '../character/record.ts';
import type { GameRules } from '../game.ts';
import { unpack } from '../snapshot/arrival.ts';
import { type PackedCharacter, type Snapshot, snapshotFields } from '../snapshot/snapshot.ts';
import type { TableState } from '../state.ts';

export interface Run {
  session: Id;
  /** Any phone that has this scenario can take over from the GM's. */
  scenario: Id;
  title: string;
  pitch: string;
  /** They become characters only as they are picked up. */
  ready: PackedCharacter[];
}

interface Entrance extends Omit<Snapshot, 'items'> {
  session: Id;
  seat: Id | null;
  /** Those that are new to this table. Whatever names one rests on this event. */
  fresh: Id[];
  /** "the guards" has no page. */
  isNameless?: true;
}

/** Of two in one session, the later stands. */
export const ScenarioRun = eventType<Run>('scenario.run');

/** A snapshot from a scenario, so one that the table has already is not doubled. The first to pick a character has it. */
export const PreparedEntered = eventType<Entrance>('scenario.enter');

type Rules<State extends TableState> = Pick<GameRules<State>, 'sheets' | 'castIn'>;

export const isPlayedIn = <State extends TableState>(game: Rules<State>, state: State, session: Id, id: Id): boolean =>
  !state.characters[id]?.retired && game.castIn(state, session, Number.POSITIVE_INFINITY).includes(id);

/** One whose story ended in this session stays out of it. The next run has them back. */
export function hasRetiredIn({ characters, sessions }: TableState, session: Id, id: Id): boolean {
  const { retired, retiredAt = 0 } = characters[id] ?? {};
  return !!retired && retiredAt > (sessions[session]?.gms[0]?.time ?? 0);
}

export function scenarioKinds<State extends TableState>(game: Rules<State>): Kind<State>[] {
  const { characters, pages } = snapshotFields(game.sheets);
  const run = defineKind({
    type: ScenarioRun.type,
    label: say('kind.scenario.run'),
    schema: v.object({
      session: field.id,
      scenario: field.id,
      title: field.text(field.LIMITS.name),
      pitch: field.words,
      ready: characters,
    }),
    scope: ({ session }: Run) => session,
    apply(state: State, body: Run): void {
      state.runs[need(state.sessions[body.session]).id] = JSON.parse(JSON.stringify(body));
    },
  });
  const enter = defineKind({
    type: PreparedEntered.type,
    label: say('kind.scenario.enter'),
    schema: v.object({
      session: field.id,
      seat: v.nullable(field.id),
      characters,
      pages,
      fresh: field.list(field.id),
      isNameless: v.optional(v.literal(true)),
    }),
    scope: ({ session }: Entrance) => session,
    introduces: ({ fresh }: Entrance) => fresh,
    apply(state: State, body: Entrance, event): void {
      const { session, seat, isNameless } = body;
      need(state.sessions[session]);
      const taken = body.characters.find(({ id }) => isPlayedIn(game, state, session, id))?.id;
      if (taken && state.characters[taken]?.seat !== seat) {
        const [first, name, late] = [playerCalled(state, taken), called(state, taken), seatCalled(state, seat)];
        notify(state, {
          key: `taken ${event.id}`,
          text: say('notice.scenario.taken', { first, name, late }),
          page: 'play',
        });
        return;
      }
      const fresh = body.characters.filter(({ id }) => !state.characters[id]);
      unpack(state, game.sheets, { ...body, items: [], from: '', by: 'card', saw: { stage: session } }, event);
      for (const { id } of fresh) need(state.characters[id]).named = !isNameless;
      for (const { id } of body.characters)
        hold(Object.assign(need(state.characters[id]), { retired: null, aside: false }), { seat, left: false }, event);
    },
  });
  return [run, enter];
}

/** A character's entrance, and its place in the session's cast. */
export function entrance(
  game: GameRules,
  state: TableState,
  packed: PackedCharacter,
  to: Pick<Entrance, 'session' | 'seat' | 'isNameless'>,
): NewEvent[] {
  const fresh = state.characters[packed.id] ? [] : [packed.id];
  const cast = game.cast?.(to.session, packed.id) ?? [];
  return [PreparedEntered.create({ ...to, characters: [packed], pages: [], fresh })].concat(cast);
}

export const isSpokenFor = (game: GameRules, state: TableState, session: Id, id: Id): boolean =>
  isPlayedIn(game, state, session, id) || !!game.isDueBack?.(state, session, id);

export const pickUp =
  (game: GameRules, session: Id, character: Id, seat: Id): Action<TableState> =>
  (state) => {
    const packed = state.runs[session]?.ready.find(({ id }) => id === character);
    if (!packed || hasRetiredIn(state, session, character)) return refuse('gone', say('scenario.gone'));
    if (!isSpokenFor(game, state, session, character)) return entrance(game, state, packed, { session, seat });
    const [player, name] = [playerCalled(state, character), called(state, character)];
    return refuse('taken', say('scenario.taken', { player, name }));
  };
