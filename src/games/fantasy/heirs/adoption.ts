import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { seatCalled } from '../../../log/state.ts';
import { hold } from '../../../table/character/holders.ts';
import { called, playerCalled } from '../../../table/character/record.ts';
import { crossOff, isCrossed } from '../list/entries.ts';
import { inSession, openingFor, takePlace } from '../opening/opening.ts';
import type { FantasyState } from '../state.ts';

/** The first to adopt a character has it. `entry` is the one that the List reached, if it came that way. */
export const CharacterAdopted = defineKind({
  type: 'character.adopt',
  label: say('kind.character.adopt'),
  schema: v.object({
    session: field.id,
    character: field.id,
    seat: field.id,
    entry: v.nullable(field.effect),
  }),
  scope: inSession,
  effect: ({ session, character, seat }) => `adopt ${session} ${character} ${seat}`,
  apply(state: FantasyState, { session, character, seat, entry }, event): void {
    const { id, action } = event;
    const sheet = need(state.characters[character]);
    const opening = openingFor(state, session);
    if (sheet.left) {
      hold(sheet, { seat, left: false }, event);
    } else if (sheet.seat !== seat) {
      notify(state, {
        key: `adopted ${id}`,
        text: say('notice.character.adopted', {
          player: seatCalled(state, seat),
          name: called(state, character),
          first: playerCalled(state, character),
        }),
        page: `character/${character}`,
      });
    }
    if (opening.roles.some((role) => role.character === character)) return;
    takePlace(opening, sheet, { character, entry, part: '', action });
    if (entry && !isCrossed(state, entry))
      crossOff(state, entry, { cause: id, why: 'return', session, conflict: null });
  },
});
