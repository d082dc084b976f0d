import type { ComponentChildren, VNode } from 'preact';
import { bidDoublings } from '../../../games/d0/offer.ts';
import { traitOf } from '../../../games/d0/sheet.ts';
import type { Bid, FinalBid, Sacrifice } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { attributeWords, nameOf, traitName } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { traitCalled } from '../names.ts';
import { briefAttributes } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { shortWorth, Worth } from '../Worth.tsx';
import type { Ask } from './asking.ts';
import './bids.css';

interface Props {
  bid: Pick<Bid, 'character' | 'declared'>;
  /** Undefined while it is secret. */
  seen: FinalBid | undefined;
  /** "Leads", "Wins", "Sealed". */
  badge?: string;
  shines?: boolean;
  /** Makes each part a button, for the ST's rulings. */
  ask?: Ask;
  children?: ComponentChildren;
}

function priceText({ doublings }: Sacrifice, lost: string | null): string {
  if (doublings === 0) return t('sacrifice, refused');
  return [
    t('sacrifice', { context: 'noun' }),
    lost && t('loses {trait} for good', { trait: lost }),
    doublings === null && t('needs a price'),
  ]
    .filter(Boolean)
    .join(', ');
}

export function BidCard({ bid: { character, declared }, seen, badge, shines, ask, children }: Props): VNode {
  const { state } = useD0();
  const name = nameOf(state, character);
  return (
    <section class={shines ? 'card bid brass' : 'card bid'} aria-label={name}>
      <div class="bid-head">
        <Face of={character} />
        <div class="bid-who">
          <h2 class="two-lines" dir="auto">
            {name}
          </h2>
          <span class="badge">{badge}</span>
          {seen && <Worth doublings={bidDoublings(seen)} />}
        </div>
      </div>
      <div class="parts">
        {declared && (
          <p class="voice written" dir="auto">
            {declared}
          </p>
        )}
        {seen?.traits.map(({ trait, name, doublings, struck }) => (
          <Part
            key={trait}
            isTrait
            name={traitName(state.characters[character], name)}
            doublings={struck === null ? doublings : 0}
            note={
              struck === null
                ? briefAttributes(traitOf(state.characters[character], trait)?.value.attributes ?? [])
                : struck
                  ? t('struck out: {attribute}', { attribute: attributeWords(struck) })
                  : t('struck out')
            }
            onClick={ask && (() => ask({ about: 'trait', character, trait }))}
          />
        ))}
        {seen?.sacrifices.map((sacrifice) => (
          <Part
            key={sacrifice.text}
            name={sacrifice.text}
            doublings={sacrifice.doublings}
            note={priceText(sacrifice, sacrifice.trait && traitCalled(state, character, sacrifice.trait))}
            onClick={ask && (() => ask({ about: 'price', character, text: sacrifice.text }))}
          />
        ))}
        {children}
      </div>
    </section>
  );
}

interface PartProps {
  name: string;
  /** 0 counts for nothing, and null waits for the ST. */
  doublings: number | null;
  note: string;
  /** Its note can be left out where room is short. */
  isTrait?: boolean;
  onClick: (() => void) | undefined;
}

function Part({ name, doublings, note, isTrait, onClick }: PartProps): VNode {
  const text = (
    <>
      <bdi>{doublings === 0 ? <s>{name}</s> : name}</bdi> {doublings ? <b>×{shortWorth(doublings)}</b> : null}
      {note && <small dir="auto"> {note}</small>}
    </>
  );
  const look = ['part', isTrait && 'of-trait', doublings === null && 'waiting', doublings === 0 && 'struck']
    .filter(Boolean)
    .join(' ');
  return onClick ? (
    <button type="button" class={look} aria-haspopup="dialog" onClick={onClick}>
      {text}
    </button>
  ) : (
    <span class={look}>{text}</span>
  );
}
