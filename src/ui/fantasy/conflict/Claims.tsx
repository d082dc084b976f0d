import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { traitWishes } from '../../../games/fantasy/conflict/done.ts';
import { offerFor } from '../../../games/fantasy/conflict/offers.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { oddsWanted } from '../odds/wanted.tsx';
import { SecretClaims } from '../stage/SecretClaims.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { type Claimant, ClaimTile, Crossings } from './ClaimTile.tsx';
import { DockHead } from './DockHead.tsx';

/** Everything that one character could claim. Its opponents' traits wait behind one button. */
export function Claims({ conflict, member, onClaimed, children }: Claimant & { children: ComponentChildren }): VNode {
  const { state } = useFantasy();
  const [showsFlaws, setShowsFlaws] = useState(false);
  const { character, side } = member;
  const opponents = conflict.members.filter((other) => other.side !== side).map((other) => other.character);
  // Against no dice, every claim is sure to lead.
  const withOdds = oddsWanted.value && conflict.claims.some((claim) => opponents.includes(claim.character));
  const claimed = (): void => {
    setShowsFlaws(false);
    onClaimed?.();
  };
  const claimant = { conflict, member, withOdds, onClaimed: claimed };
  const tilesOf = (owner: Id): VNode[] =>
    traitWishes(state, owner)
      .filter((wish) => offerFor(state, conflict, member, wish))
      .map((wish) => (
        <ClaimTile key={wish.trait} {...claimant} wish={wish} owner={owner === character ? undefined : owner} />
      ));
  const flaws = opponents.flatMap(tilesOf);
  const grid = withOdds ? 'claims with-odds' : 'claims';
  const name = nameOf(state, character);
  if (showsFlaws)
    return (
      <>
        <DockHead of={character} title={t('Which of their traits helps {name}?', { name })} />
        <div class="dock-list" key="flaws">
          <ul class={grid} aria-label={t('Flaws')}>
            {flaws}
          </ul>
        </div>
        <Button icon="back" onClick={() => setShowsFlaws(false)}>
          {t('Back')}
        </Button>
      </>
    );
  return (
    <>
      <DockHead of={character} title={t('Claim for {name}', { name })} />
      <div class="dock-list" key="own">
        <ul class={grid} aria-label={t('Claims')}>
          {tilesOf(character)}
          {flaws.length > 0 && (
            <li class="claim">
              <button type="button" class="claim-more" onClick={() => setShowsFlaws(true)}>
                {t('Use their weakness')}
                <Icon name="next" />
              </button>
            </li>
          )}
          <Crossings {...claimant} />
          {state.bonuses.map(({ name }) => (
            <ClaimTile key={`bonus ${name}`} {...claimant} wish={{ from: 'bonus', name }} hint={t('House rule')} />
          ))}
          <ClaimTile
            {...claimant}
            wish={{ from: 'nothing' }}
            title={t('Nothing applies')}
            hint={t('They roll twice the dice')}
          />
        </ul>
        <SecretClaims conflict={conflict.id} character={character} />
        {oddsWanted.value && !withOdds && <p class="soft">{t('Odds come once the other side has claimed dice.')}</p>}
      </div>
      {children}
    </>
  );
}
