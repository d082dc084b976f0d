import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { seatCalled } from '../../../log/state.ts';
import { crossOff, isCrossed } from '../list/entries.ts';
import { inSession, openingFor } from '../opening/opening.ts';
import { type Character, called, type FantasyState, playerCalled } from '../state.ts';

/** The first to adopt a character has it. `entry` is the one that the List reached, if it came that way. */
export const CharacterAdopted = defineKind({
  type: 'character.adopt',
  label: say('kind.character.adopt'),
  schema: v.object({
    session: field.id,
    character: field.id,
    seat: field.id,
    npc: v.boolean(),
    entry: v.nullable(field.effect),
  }),
  scope: inSession,
  effect: ({ session, character, seat }) => `adopt ${session} ${character} ${seat}`,
  apply(state: FantasyState, { session, character, seat, npc, entry }, { id }): void {
    const sheet = need(state.characters[character]);
    const { roles } = openingFor(state, session);
    if (sheet.left) {
      sheet.adoptions = [...(sheet.adoptions ?? []), { session, from: sheet.seat, npc: sheet.npc }];
      Object.assign(sheet, { seat, npc, left: false });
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
    if (roles.some((role) => role.character === character)) return;
    roles.push({ character, entry, part: '' });
    if (entry && !isCrossed(state, entry))
      crossOff(state, entry, { cause: id, why: 'return', session, conflict: null });
  },
});

/** For events. A character that is set aside in the session that adopted it is the world's again. */
export function disown(state: FantasyState, session: Id, character: Id): void {
  const sheet = state.characters[character];
  const latest = sheet?.adoptions?.at(-1);
  if (!sheet || latest?.session !== session) return;
  Object.assign(sheet, { seat: latest.from, npc: latest.npc, left: true, adoptions: sheet.adoptions?.slice(0, -1) });
}

/** Whose a character was in a session, whoever has adopted it since. */
export function holderIn(state: FantasyState, session: Id, sheet: Character): Pick<Character, 'seat' | 'npc'> {
  const order = Object.keys(state.sessions);
  const next = sheet.adoptions?.find((adoption) => order.indexOf(adoption.session) > order.indexOf(session));
  return next ? { seat: next.from, npc: next.npc } : sheet;
}
