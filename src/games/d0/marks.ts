// Wounds, other consequences and sacrifices: what stays on a sheet.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { addMoment } from '../../table/story/moment.ts';
import { traitOf, withCharacter } from './sheet.ts';
import type { Character, D0State, Mark } from './state.ts';

function settleLoss(character: Character, { trait: id, mended }: Mark): void {
  const trait = id === null ? undefined : traitOf(character, id);
  if (trait) trait.lost = !mended;
}

/** The same words for the same auction are one mark, written on two phones. */
export function addMark(character: Character, mark: Mark): void {
  const twin = character.marks.find(
    ({ auction, kind, text }) =>
      auction !== null && auction === mark.auction && kind === mark.kind && plain(text) === plain(mark.text),
  );
  if (twin) character.aliases[mark.id] = twin.id;
  else character.marks.push(mark);
  settleLoss(character, mark);
}

export const markOf = (character: Character | undefined, id: Id): Mark | undefined =>
  character?.marks.find((mark) => mark.id === (character.aliases[id] ?? id));

export const ConsequenceRecorded = defineKind({
  type: 'mark.add',
  label: say('kind.d0.mark.add'),
  schema: v.object({
    character: field.id,
    text: field.name,
    // Naming the outcome makes an undo of the announcement take this along.
    of: v.nullable(v.object({ auction: field.id, outcome: field.id })),
  }),
  scope: ({ character, of }) => of?.auction ?? character,
  apply(state: D0State, { character, text, of }, event): void {
    const [sheet, { id }] = [need(state.characters[character]), event];
    addMark(sheet, { id, kind: 'consequence', text, auction: of?.auction ?? null, trait: null, mended: false });
    const stage = state.auctions.find((auction) => auction.id === of?.auction)?.clock;
    if (markOf(sheet, id)?.id === id)
      addMoment(state, event, { kind: 'mark', who: [character], words: text, of: of?.auction }, stage);
  },
});

export const MarkMended = defineKind({
  type: 'mark.mend',
  label: say('kind.d0.mark.mend'),
  schema: v.object({ character: field.id, mark: field.effect, mended: v.boolean() }),
  scope: ({ character }) => character,
  apply: (state: D0State, { character, mark, mended }): void => mend(state, character, mark, mended),
});

/** For events. */
export function mend(state: D0State, owner: Id, id: Id, mended: boolean): void {
  const character = need(state.characters[owner]);
  const mark = need(markOf(character, id));
  mark.mended = mended;
  settleLoss(character, mark);
}

export const recordConsequence = (character: Id, text: string, auction?: Id): Action<D0State> =>
  withCharacter(character, () => (state) => {
    if (text.trim() === '') return refuse('empty', say('d0.no-consequence'));
    const outcome = state.auctions.find(({ id }) => id === auction)?.outcome;
    const of = auction && outcome ? { auction, outcome: outcome.id } : null;
    return [ConsequenceRecorded.create({ character, text, of })];
  });

export const mendMark = (id: Id, mark: Id, mended: boolean): Action<D0State> =>
  withCharacter(
    id,
    (character) => () =>
      markOf(character, mark)
        ? [MarkMended.create({ character: id, mark, mended })]
        : refuse('no-mark', say('d0.no-mark')),
  );
