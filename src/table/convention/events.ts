// No secret key is ever in an event: a board holds each table as any member does.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineKind, type Kind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';
import { NO_LISTING } from './state.ts';

export const MOST_SEATS = 99;

const ids = field.list(field.id, field.LIMITS.events);
const slot = field.whole(1, field.LIMITS.events);
const count = field.whole(0, Number.MAX_SAFE_INTEGER);
const addresses = field.list(field.words);
const board = v.optional(field.name);
const short = field.text(field.LIMITS.name);
const listing = v.object({ when: short, place: short, pitch: field.words, seats: field.whole(0, MOST_SEATS) });
const earlier = v.array(v.object({ name: field.name, sessions: ids, facts: ids }));

/** At the world. Its cards may be printed already, so it is given up and never undone. */
export const TableSent = defineKind({
  type: 'convention.send',
  label: say('kind.convention.send'),
  schema: v.object({
    table: field.id,
    name: field.name,
    slot,
    copies: ids,
    listing: v.optional(listing),
    board,
    hosts: v.optional(v.object({ relays: addresses, stun: addresses })),
    /** Only earlier releases dealt as they sent. */
    hand: v.optional(ids),
  }),
  permanent: true,
  homeOnly: true,
  apply({ convention }: TableState, { hand, listing = NO_LISTING, ...sent }, { time, wall }): void {
    convention.sent[sent.table] = {
      ...JSON.parse(JSON.stringify({ ...sent, listing, hand: hand ?? [] })),
      ...{ namedAt: 0, isDealt: !!hand, deals: [], lead: time - wall, home: null, givenUp: false },
    };
  },
});

/** The table may have its hand already, so it is never undone. Two deals add up. */
export const TableDealt = defineKind({
  type: 'convention.deal',
  label: say('kind.convention.deal'),
  schema: v.object({ table: field.id, hand: ids }),
  permanent: true,
  homeOnly: true,
  apply({ convention }: TableState, { table, hand }, { id, device, time, wall }): void {
    const sent = need(convention.sent[table]);
    if (!sent.isDealt) sent.lead = time - wall;
    sent.isDealt = true;
    sent.deals.push({ id, device });
    sent.hand = [...new Set([...sent.hand, ...hand])];
  },
});

/** The later wins. */
export const TableListed = defineKind({
  type: 'convention.list',
  label: say('kind.convention.list'),
  schema: v.object({ table: field.id, listing }),
  homeOnly: true,
  apply({ convention }: TableState, { table, listing }): void {
    need(convention.sent[table]).listing = { ...listing };
  },
});

/** The later wins. */
export const ScenarioAssigned = defineKind({
  type: 'convention.scenario',
  label: say('kind.convention.list'),
  schema: v.object({ table: field.id, scenario: v.optional(v.object({ envelope: field.id, title: short })) }),
  homeOnly: true,
  apply({ convention }: TableState, { table, scenario }): void {
    const sent = need(convention.sent[table]);
    if (scenario) sent.scenario = { ...scenario };
    else delete sent.scenario;
  },
});

/** A table's name is in its own log, and a board copies it here. The one that was seen later at the table wins. */
export const NameHeard = defineKind({
  type: 'convention.name',
  label: say('kind.table.rename'),
  schema: v.object({ table: field.id, name: field.name, at: count }),
  permanent: true,
  homeOnly: true,
  apply({ convention, sessions }: TableState, { table, name, at }): void {
    const sent = need(convention.sent[table]);
    if (at < sent.namedAt) return;
    Object.assign(sent, { name, namedAt: at });
    for (const session of Object.values(sessions)) if (session.table === table && session.from) session.from = name;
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
  schema: v.object({ world: field.name, id: v.optional(field.id), board, slot, earlier }),
  permanent: true,
  homeOnly: true,
  apply(state: TableState, origin, { device, time, wall }): void {
    state.lead = time - wall;
    state.convention.organisers.push(device);
    state.convention.origin = JSON.parse(JSON.stringify(origin));
  },
});

/** At a table that is sent out, after the pages and characters of a deal. A second board's changes nothing. */
export const DealTold = defineKind({
  type: 'convention.hand',
  label: say('kind.convention.deal'),
  schema: v.object({ deals: ids, lead: count, earlier, copies: ids }),
  permanent: true,
  homeOnly: true,
  apply(state: TableState, { deals, lead, earlier, copies }, { device }): void {
    const { convention } = state;
    state.lead = lead;
    convention.deals.push(...deals);
    convention.copies.push(...copies);
    convention.organisers.push(device);
    need(convention.origin).earlier = JSON.parse(JSON.stringify(earlier));
  },
});

/** The later wins. */
export const LatecomersChosen = defineKind({
  type: 'convention.late',
  label: say('kind.convention.late'),
  schema: v.object({ welcome: v.boolean() }),
  homeOnly: true,
  apply({ convention }: TableState, { welcome }): void {
    convention.welcomesLatecomers = welcome;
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
  ...[TableSent, TableDealt, TableListed, ScenarioAssigned, NameHeard, TableGivenUp],
  ...[OriginTold, DealTold, RunnerNamed, HallChosen, LatecomersChosen],
];
