// What a bid's card says besides the bid.

import { reachOf } from '../../../app/runtime/people.ts';
import { movesOf } from '../../../games/d0/offer.ts';
import { hasSealed, isStorytellers } from '../../../games/d0/sealed.ts';
import type { Auction, Bid } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { characterName } from '../names.ts';
import type { AtD0 } from '../use-d0.ts';
import type { Bidding } from './bidding.ts';

export type Watched = Pick<Bidding, 'seen' | 'inView' | 'sealed'>;

const isInTheOpen = (bid: Bid): boolean => bid.envelopes.length === 0 && movesOf(bid).length > 0;

/** How far a bid in a sealed auction has come. Empty once the ST has it in view. */
export function sealText({ state }: AtD0, auction: Auction, bid: Bid, { sealed, inView }: Watched): string {
  const character = state.characters[bid.character];
  if (character && sealed?.isUnsent(character)) return t('Changes not sealed');
  if (inView) return '';
  if (sealed?.isOnItsWay(bid)) return t('Not with the ST yet');
  if (hasSealed(auction, bid)) return t('Sealed');
  if (isInTheOpen(bid)) return t('In the open');
  return auction.round > 0 && bid.envelopes.length > 0 ? t('Stands') : t('Not sealed yet');
}

export function troubleWith({ state, table }: AtD0, auction: Auction, bid: Bid, { sealed, inView }: Watched): string {
  const character = state.characters[bid.character];
  if (!sealed || !character) return '';
  if (isInTheOpen(bid))
    return t('Bid in the open, before the seal was known. It counts, unless a sealed bid replaces it.');
  if (sealed.isOnItsWay(bid)) return t('Sealed here. It goes when the ST’s phone is in reach, or you can whisper it.');
  if (!sealed.holdsKey || isStorytellers(auction, character)) return '';
  if (sealed.isUnsent(character) && hasSealed(auction, bid))
    return t('Sealing what you have tapped replaces the bid that is in.');
  const cure = t('To type it in, pick {name} below, tap the traits, and seal it.', { name: characterName(character) });
  if (sealed.unreadable.includes(character.id)) return `${t('This bid would not open.')} ${cure}`;
  if (sealed.cameLate(bid)) return t('This bid came, or changed, after you read the bids.');
  const isMissed = inView || reachOf(table).outOfReach.includes(character.seat ?? '');
  return bid.envelopes.length === 0 && isMissed ? `${t('No bid has arrived, so it counts as nothing.')} ${cure}` : '';
}
