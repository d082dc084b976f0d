// Apart from drawing.ts, so that opening a table does not load the oracle's drawing.

import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { effectId } from '../../../log/ids.ts';
import { defineKind } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { entrySchema } from '../../../oracle/events.ts';
import type { FantasyState } from '../state.ts';
import { inSession, openingFor } from './opening.ts';

/** The first of the added entries takes the place of the dropped one. */
export const OracleDrawn = defineKind({
  type: 'opening.draw',
  label: say('kind.opening.draw'),
  schema: v.object({
    session: field.id,
    add: field.list(entrySchema),
    drop: v.nullable(field.effect),
    saw: field.list(field.id),
  }),
  scope: inSession,
  apply(state: FantasyState, { session, add, drop, saw }, { id }): void {
    const { drawn, draws } = openingFor(state, session);
    const added = add.map((entry, at) => ({ ...entry, characters: [...entry.characters], id: effectId(id, at) }));
    const at = drawn.findIndex((entry) => entry.id === drop);
    if (at >= 0) drawn.splice(at, 1, ...added.splice(0, 1));
    drawn.push(...added);
    const latest = draws.at(-1);
    if (latest && !saw.includes(latest) && add.length > 0) {
      notify(state, {
        key: `draws ${id}`,
        text: say('notice.opening.draws'),
        page: 'opening/draw',
      });
    }
    draws.push(id);
  },
});
