// What the ST decides before the announcement.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { announce, callRaise } from '../../../games/d0/announce.ts';
import { LIMITS } from '../../../games/d0/fields.ts';
import { bidDoublings, type Move } from '../../../games/d0/offer.ts';
import { traitOf } from '../../../games/d0/sheet.ts';
import { leadOf } from '../../../games/d0/value.ts';
import type { Id } from '../../../log/ids.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { Face, Named } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { characterName } from '../names.ts';
import { attributeText, leadText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import type { BidderProps } from './offer-sheets.tsx';

export function StrikeSheet({ character, bidding, trait, onClose }: BidderProps & { trait: Id }): VNode {
  useD0();
  const { name: written = t('A trait'), attributes = [] } = traitOf(character, trait)?.value ?? {};
  const name = traitName(character, written);
  const part = bidding.seen.find((bid) => bid.character === character.id)?.traits.find((each) => each.trait === trait);
  const rule = (move: Move): unknown => bidding.move(character, move).then(onClose);
  const strike = (attribute: string): unknown => rule({ do: 'strike', trait, attribute });
  const named = attributes.filter(({ text }) => text);
  return (
    <BottomSheet title={t('{name}’s {trait}', { name: characterName(character), trait: name })} onClose={onClose}>
      <p class="soft">
        {t('A trait counts only if all of it applies. Struck out, it is worth nothing and is not spent.')}
      </p>
      {named.length > 0 && (
        <Chips
          label={t('Which attribute does not apply?')}
          options={named.map((attribute) => [attribute.text, attributeText(attribute)])}
          chosen={part?.struck}
          onPick={strike}
        />
      )}
      <Button onClick={() => strike('')}>{t('The trait does not apply')}</Button>
      {typeof part?.struck === 'string' && (
        <Button look="primary" onClick={() => rule({ do: 'allow', trait })}>
          {t('It applies after all')}
        </Button>
      )}
    </BottomSheet>
  );
}

const KEYS = 12;

export function PriceSheet({ character, bidding, text, onClose }: BidderProps & { text: string }): VNode {
  const offered = bidding.seen.find((bid) => bid.character === character.id)?.sacrifices;
  const sacrifice = offered?.find((each) => each.text === text);
  const held = sacrifice?.doublings ?? 0;
  const lost = traitOf(character, sacrifice?.trait ?? '');
  const [more, setMore] = useState(Math.max(held, KEYS + 1));
  const price = (doublings: number): unknown => bidding.move(character, { do: 'price', text, doublings }).then(onClose);
  return (
    <BottomSheet title={t('Price “{text}”', { text })} onClose={onClose}>
      {lost && (
        <p>
          {rich('{name} loses the trait <b>{trait}</b> for good, win or lose.', {
            name: characterName(character),
            trait: traitName(character, lost.value.name),
          })}
        </p>
      )}
      <p class="soft">
        {rich('What is it worth to {name}? A plain trait is ×2, and one with two attributes is ×8.', {
          name: <Named of={character.id} />,
        })}
      </p>
      <fieldset class="keys prices" aria-label={t('Worth')}>
        {Array.from({ length: KEYS }, (_, at) => at + 1).map((doublings) => (
          <button
            key={doublings}
            type="button"
            class="key"
            aria-pressed={held === doublings}
            onClick={() => price(doublings)}
          >
            ×{shortWorth(doublings)}
          </button>
        ))}
      </fieldset>
      <div class="line">
        <Button
          small
          repeats
          icon="minus"
          label={t('Halve it')}
          barred={more <= KEYS + 1 && t('The keys have the lower ones.')}
          onClick={() => setMore(more - 1)}
        />
        <Button class="grow" onClick={() => price(more)}>
          {t('Price it at ×{value}', { value: shortWorth(more) })}
        </Button>
        <Button
          small
          repeats
          icon="plus"
          label={t('Double it')}
          barred={more >= LIMITS.price && t('That is the most.')}
          onClick={() => setMore(more + 1)}
        />
      </div>
      <Button look="danger" onClick={() => price(0)}>
        {t('Refuse it')}
      </Button>
    </BottomSheet>
  );
}

export function TieSheet({ bidding, onClose }: Omit<BidderProps, 'character'>): VNode {
  const { state, act } = useD0();
  const { auction, seen, reading } = bidding;
  const id = auction?.id ?? '';
  return (
    <BottomSheet title={t('A tie')} onClose={onClose}>
      <p>{leadText(state, seen)}</p>
      {leadOf(seen, bidDoublings).leaders.map(({ character }) => (
        <Button key={character} onClick={() => act(announce(id, character, reading), t('Announced.')).then(onClose)}>
          <Face of={character} size="small" />
          {t('{name} wins', { name: nameOf(state, character) })}
        </Button>
      ))}
      <Button look="primary" onClick={() => act(callRaise(id, reading, bidding.sealed?.replies())).then(onClose)}>
        {t('Let them raise')}
      </Button>
    </BottomSheet>
  );
}
