import type { VNode } from 'preact';
import { doublingsOf, inColumn, isAvailable } from '../../../games/d0/sheet.ts';
import type { Character, Trait } from '../../../games/d0/state.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { buzz } from '../../kit/haptics.ts';
import { characterName, columnName } from '../names.ts';
import { briefAttributes, returnText, termsText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import type { Ask } from './asking.ts';
import type { Bidding } from './bidding.ts';
import './tiles.css';

/** A longer sheet is set closer, to leave room for the bids. */
const ROOMY = 8;

/** A sheet as things to tap: an available trait goes in or out of the bid, and a spent one leads to its refresh. */
export function Tiles({ character, bidding, ask }: { character: Character; bidding: Bidding; ask: Ask }): VNode {
  const { state, open } = useD0();
  const offered = bidding.offerOf(character).traits;
  const offerOf = ({ id }: Trait): (typeof offered)[number] | undefined => offered.find(({ trait }) => trait === id);
  const traits = character.traits.filter((trait) => offerOf(trait) || !(trait.lost || trait.value.removed));
  const roomy = traits.length <= ROOMY;

  const tile = (trait: Trait): VNode => {
    const [name, { attributes }] = [traitName(character, trait.value.name), trait.value];
    const offer = offerOf(trait);
    const biddable = offer !== undefined || isAvailable(trait);
    const isStruck = typeof (offer ? offer.struck : bidding.auction?.strikes[trait.id]) === 'string';
    const status = isStruck ? t('struck out') : returnText(state, trait, character);
    const tap = (): unknown => {
      if (!biddable) return ask({ about: 'refresh', character: character.id });
      buzz('tick');
      return bidding.move(character, { do: offer ? 'hold' : 'bid', trait: trait.id });
    };
    return (
      <button
        key={trait.id}
        type="button"
        class={`tile ${biddable ? '' : 'spent'} ${isStruck ? 'struck' : ''}`}
        aria-pressed={biddable ? offer !== undefined : undefined}
        disabled={bidding.waits}
        onClick={tap}
      >
        <span class="tile-name" dir="auto">
          {name}
        </span>
        <b> ×{shortWorth(doublingsOf(trait))}</b>
        {!biddable && <span class="spoken"> {t('spent', { context: 'trait' })},</span>}
        <small class="tile-status"> {status}</small>
        <small class="tile-attributes" dir="auto">
          {' '}
          {briefAttributes(attributes)}
        </small>
      </button>
    );
  };

  return (
    <section
      class={roomy ? 'tiles roomy' : 'tiles'}
      aria-label={t('{name}’s traits', { name: characterName(character) })}
    >
      {state.columns.map((column) => {
        const held = inColumn(state, traits, column);
        return (
          held.length > 0 && (
            <fieldset key={column.id}>
              <legend>
                <bdi class="eyebrow">{columnName(column)}</bdi> {termsText(state, column)}
              </legend>
              {held.map(tile)}
            </fieldset>
          )
        );
      })}
      {traitsOf(character).length === 0 && (
        <Button icon="plus" onClick={() => open(`write/${character.id}`)}>
          {t('Add traits')}
        </Button>
      )}
    </section>
  );
}
