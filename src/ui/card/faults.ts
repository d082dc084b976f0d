import type { CardFault } from '../../table/card/code.ts';

export const FAULTS: Record<CardFault, string> = {
  none: 'That is not a character’s card. Each sheet has one, under Card to take home.',
  cut: 'That card’s link is cut short or has been altered. Ask for the whole link again, or scan its code.',
  newer: 'That card is from a newer release. Update this app, then open it again.',
};
