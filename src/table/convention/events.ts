// No key is ever in an event: the organiser's device holds each table as any member does.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineKind, type Kind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

const ids = field.list(field.id, field.LIMITS.events);
const slot = field.whole(1, field.LIMITS.events);

/** At the world. Its cards may be printed already, so it is given up and never undone. */
export const TableSent = defineKind({
  type: 'convention.send',
  label: say('kind.convention.send'),
  schema: v.object({ table: field.id, name: field.name, slot, hand: ids, copies: ids }),
  permanent: true,
  homeOnly: true,
  apply({ convention }: TableState, sent, { time, wall }): void {
    convention.sent[sent.table] = {
      ...sent,
      hand: [...sent.hand],
      copies: [...sent.copies],
      lead: time - wall,
      home: false,
      givenUp: false,
    };
  },
});

export const TableGivenUp = defineKind({
  type: 'convention.giveup',
  label: say('kind.convention.giveup'),
  schema: v.object({ table: field.id }),
  effect: ({ table }) => `give up ${table}`,
  homeOnly: true,
  apply({ convention }: TableState, { table }): void {
    need(convention.sent[table]).givenUp = true;
  },
});

/** At a table that is sent out, among its first events. */
export const OriginTold = defineKind({
  type: 'convention.origin',
  label: say('kind.convention.origin'),
  schema: v.object({
    world: field.name,
    slot,
    earlier: v.array(v.object({ name: field.name, sessions: ids, facts: ids })),
  }),
  permanent: true,
  homeOnly: true,
  apply(state: TableState, origin, { device, time, wall }): void {
    state.lead = time - wall;
    state.convention.organiser = device;
    state.convention.origin = JSON.parse(JSON.stringify(origin));
  },
});

/** The later wins. */
export const RunnerNamed = defineKind({
  type: 'convention.run',
  label: say('kind.convention.run'),
  schema: v.object({ seat: field.id }),
  scope: ({ seat }) => seat,
  homeOnly: true,
  apply(state: TableState, { seat }): void {
    state.convention.runner = need(state.seats[seat]).id;
  },
});

/** The later wins. */
export const HallChosen = defineKind({
  type: 'convention.hall',
  label: say('kind.convention.hall'),
  schema: v.object({ hidden: v.boolean() }),
  homeOnly: true,
  evenWhenFull: true,
  apply({ convention }: TableState, { hidden }): void {
    convention.hidden = hidden;
  },
});

export const conventionKinds: readonly Kind<TableState>[] = [
  TableSent,
  TableGivenUp,
  OriginTold,
  RunnerNamed,
  HallChosen,
];
