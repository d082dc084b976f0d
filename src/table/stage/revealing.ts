import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, isRefusal, together } from '../../log/gate.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { makeCharacter } from '../character/events.ts';
import { type GameRules, gmsSeat } from '../game.ts';
import { writeNote } from '../notes.ts';
import { sessionOf } from '../sessions.ts';
import type { TableState } from '../state.ts';
import { addMoment } from '../story/moment.ts';
import { onStage, stageOf } from './beats.ts';
import { partLine } from './one-line.ts';
import type { Secret } from './secret.ts';

/** It follows the events that write the secret into the open, and makes a moment of it. Told twice, it is one. */
export const SecretRevealed = defineKind({
  type: 'stage.reveal',
  label: say('kind.stage.reveal'),
  schema: v.object({
    ...onStage,
    character: v.nullable(field.id),
    words: field.words,
    /** The note that has the whole of it. */
    page: v.optional(field.id),
  }),
  effect: ({ session, character, words }) => `reveal ${session} ${character} ${plain(words)}`,
  apply(state: TableState, { session, character, words, page }, event): void {
    const stage = stageOf(state, session, event);
    const who = character ? [need(state.characters[character]).id] : [];
    // A handout can be laid on the table again.
    const isTold = state.moments[stage]
      ?.slice(page ? -1 : 0)
      .some((told) => told.kind === 'reveal' && told.who[0] === who[0] && told.words === words && told.page === page);
    if (!isTold) addMoment(state, event, { kind: 'reveal', who, words, ...(page && { page }) }, stage);
  },
});

type Told = Pick<Secret, 'kind' | 'of' | 'text' | 'sheet'>;

function inTheOpen(game: GameRules, { kind, of, text, sheet }: Told): Action<TableState> {
  const { pen } = game;
  if (sheet) {
    return (state, actor, history) => {
      const [id, session] = [actor.newId(), sessionOf(state, actor.seat)];
      const made = makeCharacter(sheet, gmsSeat(game, session?.gm ?? actor.seat), id);
      return together(made, () => [(session && game.cast?.(session.id, id)) ?? []].flat())(state, actor, history);
    };
  }
  if (kind === 'note') return writeNote({ topic: 'lore', title: '', text, removed: false });
  return (...given) =>
    kind === 'character' ? pen.character(text, ...given) : (pen[kind]?.(of ?? '', text, ...given) ?? []);
}

/** What the story keeps of a secret. */
export function revealedWords(
  { pen }: GameRules,
  state: TableState,
  { kind, text }: Pick<Secret, 'kind' | 'text'>,
): string {
  if (kind === 'character') return partLine(text)[1];
  if (kind !== 'trait') return text;
  const traits = pen.readTraits(state, text);
  return traits.map(({ name }) => name).join(', ');
}

/** `writing` is for a trait that is used as it is revealed. */
export const reveal =
  (game: GameRules, secret: Told, writing = inTheOpen(game, secret)): Action<TableState> =>
  (state, actor, history) => {
    const written = writing(state, actor, history);
    if (isRefusal(written)) return written;
    const { kind, of } = secret;
    const made = written[0]?.id ?? actor.newId();
    const told = SecretRevealed.create({
      session: sessionOf(state, actor.seat)?.id ?? null,
      character: kind === 'character' ? made : of,
      words: revealedWords(game, state, secret),
      ...(kind === 'note' && { page: made }),
    });
    return [...written.map((event, at) => (at === 0 ? { ...event, id: made } : event)), told];
  };
