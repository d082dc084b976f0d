import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { isDone } from '../../../games/fantasy/conflict/done.ts';
import { type Conflict, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import { countedClaims, diceOf, facesOf, poolsOf, unrolledOf } from '../../../games/fantasy/conflict/tally.ts';
import { compare, leadersOf, successesOf, verdictOf } from '../../../games/fantasy/rules/pools.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Lead } from '../../kit/Lead.tsx';
import { airborne } from '../../show/toss.ts';
import { standingOf } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import { sideName, standingText, verdictText } from '../words/conflict.ts';
import { BoardRow, type RowTaps } from './BoardRow.tsx';
import './board.css';

interface Props {
  conflict: Conflict;
  /** Whom the dock claims for. */
  claimant?: Id;
  /** The dice are compared on the table, so it has no rows. */
  isByHand?: boolean;
  children?: ComponentChildren;
  /** For someone who only watches. */
  isLarge?: boolean;
  /** Dice are being tapped in on this phone. */
  isTapping?: boolean;
  /** The display has none. Keep it the same object, or every row is drawn again for each die. */
  taps?: RowTaps;
}

export const isRolling = ({ claims }: Conflict): boolean =>
  airborne.value.length > 0 && claims.some(({ dice }) => dice.some((die) => die && airborne.value.includes(die.event)));

/** As it stands without the dice that are still tumbling. */
const landed = (conflict: Conflict): Conflict => ({
  ...conflict,
  outcome: null,
  claims: conflict.claims.map((claim) => ({
    ...claim,
    dice: claim.dice.map((die) => (die && airborne.value.includes(die.event) ? null : die)),
  })),
});

/** A row for each character and a column for each face, so its size depends only on who is in it, and no die moves. */
export function Board({ conflict: whole, claimant, isByHand, isLarge, isTapping, taps, children }: Props): VNode {
  const at = useFantasy();
  const { state } = at;
  const conflict = isRolling(whole) ? landed(whole) : whole;
  const { outcome, members, title, session } = conflict;
  const pools = compare(poolsOf(conflict));
  const sides = sidesOf(conflict);
  const leading = leadersOf(outcome?.scores ?? pools).map(({ side }) => side);
  const rolled = countedClaims(conflict).findLast((claim) => facesOf(conflict, claim).every(Boolean));
  const faces = rolled && facesOf(conflict, rolled).join(' ');
  const name = rolled && nameOf(state, rolled.character);
  const isBorneOut = !outcome || verdictOf(outcome.scores) === verdictOf(pools);
  const standing = isByHand && sides.length > 1 ? t('Just the result') : standingText(state, conflict, pools);
  const tumblingFor = (character: Id): number[] =>
    whole.claims
      .filter((claim) => conflict !== whole && claim.character === character)
      .flatMap(({ dice }) => dice.flatMap((die) => (die && airborne.value.includes(die.event) ? die.face : [])));
  return (
    <div
      class={`board ${isLarge ? 'large' : ''} ${outcome ? 'decided' : ''} ${isTapping ? 'tapping' : ''}`}
      style={{ '--rows': members.length }}
    >
      {title && (
        <p class="stakes voice two-lines" dir="auto">
          {title}
        </p>
      )}
      <p class="spoken" role="status" aria-label={t('Dice')}>
        {rolled && (faces ? t('{name} rolled {faces}.', { name, faces }) : t('{name} rolled nothing.', { name }))}
      </p>
      {sides.map((side, nth) => (
        <Fragment key={side}>
          {!isByHand && (
            <section
              class={leading.includes(side) ? 'side leading' : 'side'}
              data-side={side % 4}
              aria-label={t('Side of {names}', { names: sideName(state, members, side) })}
            >
              {pools
                .filter((pool) => pool.side === side)
                .map((pool) => {
                  const { character } = pool;
                  const dice = diceOf(conflict, character);
                  return (
                    <BoardRow
                      key={character}
                      character={character}
                      standing={standingOf(at, character, session)}
                      dice={dice.map(({ face }) => face).join('')}
                      kept={pool.remaining.join('')}
                      tumbling={tumblingFor(character).join('')}
                      successes={isBorneOut ? successesOf(pool) : 0}
                      inApp={dice.filter((die) => die.rolled).length}
                      toCome={unrolledOf(whole, character)}
                      isDone={!outcome && isDone(conflict, pool)}
                      isPicked={claimant ? claimant === character : undefined}
                      taps={taps}
                    />
                  );
                })}
            </section>
          )}
          {nth === 0 && <Lead label={t('Lead', { context: 'who is ahead' })} text={standing} leader={leading.join()} />}
        </Fragment>
      ))}
      {children}
      {!isBorneOut && !outcome.byHand && (
        <p class="soft centred">
          {t('A die was corrected after the close, and the outcome was kept. By these dice alone: {result}.', {
            result: verdictText(state, conflict, pools),
          })}
        </p>
      )}
    </div>
  );
}
