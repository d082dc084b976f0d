import type { Id } from '../../log/ids.ts';

/** What the programme says of a table. The hall and the poster show it to anyone. */
export interface Listing {
  /** As the programme words it: "Sat 14:00–17:00". */
  when: string;
  place: string;
  pitch: string;
  /** For players. 0 if nobody has said. */
  seats: number;
}

export const NO_LISTING: Listing = { when: '', place: '', pitch: '', seats: 0 };

/** A table that this one, as the world, has sent out. */
export interface Sent {
  table: Id;
  name: string;
  /** The table's own logical time when it was seen to have that name. */
  namedAt: number;
  slot: number;
  listing: Listing;
  /** The public key of the board that its key comes from. Earlier releases gave each table a random one. */
  board?: string;
  hosts?: { relays: string[]; stun: string[] };
  /** For its GM. The text is in an envelope of its own: see app/convention/envelope.ts. */
  scenario?: { envelope: Id; title: string };
  isDealt: boolean;
  deals: { id: Id; device: Id }[];
  /** The characters that it was dealt. */
  hand: Id[];
  /** Its first events that only copy the world's pages and oracles. They never come home. */
  copies: Id[];
  /** How far the world's time was ahead of its clock at the deal. */
  lead: number;
  /** Its latest homecoming. */
  home: Id | null;
  givenUp: boolean;
}

/** A table of the slot before. Its story and facts are read from the pages that this one carries. */
export interface Earlier {
  name: string;
  sessions: Id[];
  facts: Id[];
}

/** The world that sent this table out. Earlier releases told only its name. */
export interface Origin {
  world: string;
  id?: Id;
  board?: string;
  slot: number;
  earlier: Earlier[];
}

export interface ConventionState {
  sent: Record<Id, Sent>;
  origin: Origin | null;
  /** The world's deals that have reached this table, and the copies that came with them. */
  deals: Id[];
  copies: Id[];
  /** The devices that sent this table out, or dealt to it. */
  organisers: Id[];
  /** Who has said that they run this table. */
  runner: Id | null;
  /** Off the hall display, as it is until whoever runs it says yes. */
  hidden: boolean;
  welcomesLatecomers: boolean;
}

export const noConvention = (): ConventionState => ({
  sent: {},
  origin: null,
  deals: [],
  copies: [],
  organisers: [],
  runner: null,
  hidden: true,
  welcomesLatecomers: false,
});
