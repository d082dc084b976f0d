import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { claim, listWishes, type Offer, offerFor, type Wish } from '../../../games/fantasy/conflict/offers.ts';
import type { Conflict, Member } from '../../../games/fantasy/conflict/state.ts';
import type { Id } from '../../../log/ids.ts';
import { format, t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { toast } from '../../kit/toast.tsx';
import { claimLabel } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import { sourceText } from '../words/conflict.ts';
import { claiming } from './way.ts';
import './claims.css';

const ClaimOdds = lazy(async () => (await import('../odds/ClaimOdds.tsx')).ClaimOdds, 'extras');
const OddsSheet = lazy(async () => (await import('../odds/ClaimOdds.tsx')).OddsSheet, 'extras');

export interface Claimant {
  conflict: Conflict;
  member: Member;
  withOdds?: boolean;
  onClaimed?(): void;
}

interface Props extends Claimant {
  wish: Wish;
  /** A trait needs none. */
  title?: string;
  hint?: string;
  /** Whose it is, where that is not plain. */
  owner?: Id;
}

/** A tap gives the whole reason. */
const SHORT_BARS: Record<string, () => string> = {
  claimed: () => t('Claimed'),
  hurt: () => t('Too hurt'),
  out: () => t('Out'),
  'has-traits': () => t('A trait applies'),
  'has-nothing': () => t('Nothing applies'),
};

/** One thing to claim, with the dice that it gives. What is barred stays in view, with its reason. */
export function ClaimTile({ conflict, member, withOdds, onClaimed, wish, title, hint, owner }: Props): VNode | null {
  const { state, act } = useFantasy();
  const [looking, setLooking] = useState(false);
  const offer = offerFor(state, conflict, member, wish);
  if (!offer) return null;
  const { source, dice, bar } = offer;
  const isClaimed = bar?.refused === 'claimed';
  const half = wish.from === 'trait' && !isClaimed && offerFor(state, conflict, member, { ...wish, fit: 'half' });
  const text = title ?? sourceText(state, member.character, source);
  const note = bar ? (SHORT_BARS[bar.refused]?.() ?? format(bar.reason)) : hint;

  const take = ({ wish, bar }: Offer): void => {
    const send = async (): Promise<void> => {
      if (await act(claiming(conflict.id, claim(conflict.id, member.character, wish, bar !== null)))) onClaimed?.();
    };
    if (bar) toast(`${format(bar.reason)}.`, { label: t('Overrule'), run: send });
    else void send();
  };
  const asked = { conflict, member, dice, doubles: wish.from === 'nothing' };
  return (
    <li class={bar ? 'claim barred' : `claim from-${wish.from}`}>
      <div class="claim-whole">
        <button
          type="button"
          aria-label={
            bar
              ? t('{claim}: {n, plural, one {# die} other {# dice}}, barred', { claim: text, n: dice })
              : claimLabel(text, dice)
          }
          title={format(bar?.reason) ?? hint}
          onClick={() => take(offer)}
        >
          {owner && <Face of={owner} size="text" />}
          <bdi>{source.from === 'trait' ? traitName(state.characters[source.owner], source.name) : text}</bdi>{' '}
          <b>{isClaimed ? '✓' : dice}</b>
        </button>
        {note && <small>{note}</small>}
      </div>
      {withOdds && !bar && (
        <button type="button" class="claim-chance" onClick={() => setLooking(true)}>
          <span class="spoken">{text} </span>
          <ClaimOdds {...asked} half={half && !half.bar ? half.dice : 0} />
        </button>
      )}
      {half && (
        <button
          type="button"
          class="claim-half"
          aria-label={t('Half of {claim}: {n, plural, one {# die} other {# dice}}', { claim: text, n: half.dice })}
          onClick={() => take(half)}
        >
          ½
        </button>
      )}
      {looking && <OddsSheet {...asked} onClose={() => setLooking(false)} />}
    </li>
  );
}

const PLACES = {
  top: () => t('The top entry'),
  middle: () => t('A middle entry'),
  bottom: () => t('The bottom entry'),
  all: () => t('May never return'),
};

/** With `hasFace`, for a list that holds several characters' entries. */
export function Crossings({ hasFace, ...claimant }: Claimant & { hasFace?: boolean }): VNode {
  const { state } = useFantasy();
  const { conflict, member } = claimant;
  const name = nameOf(state, member.character);
  return (
    <>
      {listWishes(state, conflict, member.character).map(([wish, place]) => {
        const isPoor = place === 'all' && (offerFor(state, conflict, member, wish)?.dice ?? 0) < state.listRules.top;
        return (
          <ClaimTile
            key={place}
            {...claimant}
            wish={wish}
            owner={hasFace ? member.character : undefined}
            title={
              place === 'all'
                ? t('Cross off every entry of {name}', { name })
                : t('Cross {name} off the List', { name })
            }
            hint={isPoor ? t('Poor below {top} entries', { top: state.listRules.top }) : PLACES[place]()}
          />
        );
      })}
    </>
  );
}
