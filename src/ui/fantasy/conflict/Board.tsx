import { Fragment, type VNode } from 'preact';
import { sidesOf } from '../../../games/fantasy/conflict/state.ts';
import { countedClaims, facesOf, poolsOf } from '../../../games/fantasy/conflict/tally.ts';
import { compare, leadersOf, successesOf, verdictOf } from '../../../games/fantasy/rules/pools.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Lead } from '../../kit/Lead.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { sideName, standingText, verdictText } from '../words/conflict.ts';
import { type MemberProps, MemberRow } from './MemberRow.tsx';
import './conflict.css';
import './board.css';

/** The sides with their dice, and between the first two, who leads. */
export function Board({ isByHand, ...props }: MemberProps & { isByHand: boolean }): VNode {
  const { state } = useFantasy();
  const { conflict } = props;
  const { outcome, members } = conflict;
  const pools = compare(poolsOf(conflict));
  const sides = sidesOf(conflict);
  const leading = leadersOf(outcome?.scores ?? pools).map(({ side }) => side);
  const rolled = countedClaims(conflict).findLast((claim) => facesOf(conflict, claim).every(Boolean));
  const faces = rolled && facesOf(conflict, rolled).join(' ');
  const name = rolled && nameOf(state, rolled.character);
  const isBorneOut = !outcome || verdictOf(outcome.scores) === verdictOf(pools);
  const standing = isByHand && sides.length > 1 ? t('against') : standingText(state, conflict, pools);
  return (
    <>
      <p class="spoken" role="status" aria-label={t('Dice')}>
        {rolled && (faces ? t('{name} rolled {faces}.', { name, faces }) : t('{name} rolled nothing.', { name }))}
      </p>
      {sides.map((side, at) => (
        <Fragment key={side}>
          <section
            class={`card side ${leading.includes(side) ? 'brass' : ''} ${members.length <= 2 ? 'duel' : ''}`}
            aria-label={t('Side of {names}', { names: sideName(state, members, side) })}
          >
            {pools
              .filter((pool) => pool.side === side)
              .map((pool) => (
                <MemberRow key={pool.character} pool={pool} successes={isBorneOut ? successesOf(pool) : 0} {...props} />
              ))}
          </section>
          {at === 0 && <Lead label={t('Lead', { context: 'who is ahead' })} text={standing} leader={leading.join()} />}
        </Fragment>
      ))}
      {!isBorneOut && !outcome.byHand && (
        <p class="soft centred">
          {t('A die was corrected after the close, and the outcome was kept. By these dice alone: {result}.', {
            result: verdictText(state, conflict, pools),
          })}
        </p>
      )}
    </>
  );
}
